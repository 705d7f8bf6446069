package dev.revolve.libretro.guest;

import dev.revolve.spi.guest.Message;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/** Gathers the samples of one call. */
final class CoreAudio {
    /** What a core makes beyond this in one call is left out. */
    private static final int MOST_SAMPLES = 1 << 20;

    private short[] samples = new short[1 << 13];
    private int count;

    synchronized void sample(short left, short right) {
        if (reserve(2)) {
            samples[count++] = left;
            samples[count++] = right;
        }
    }

    synchronized long batch(long pairs, long frames) {
        if (pairs != 0 && frames > 0 && frames < MOST_SAMPLES && reserve(2 * (int) frames)) {
            MemorySegment.copy(
                    Struct.MEMORY, ValueLayout.JAVA_SHORT_UNALIGNED, pairs, samples, count, 2 * (int) frames);
            count += 2 * (int) frames;
        }
        return frames;
    }

    private boolean reserve(int more) {
        if (count + more > samples.length && count + more <= MOST_SAMPLES) {
            samples = Arrays.copyOf(samples, 2 * (count + more));
        }
        return count + more <= samples.length;
    }

    synchronized void putEvents(Message reply) {
        if (count > 0) {
            CoreEvent.SOUND
                    .begin(reply)
                    .putBytes(MemorySegment.ofArray(samples).asSlice(0, (long) count * Short.BYTES));
            count = 0;
        }
    }
}
