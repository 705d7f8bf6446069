package dev.revolve.libretro;

import dev.revolve.api.audio.Audio;
import dev.revolve.api.audio.PcmStream;
import dev.revolve.spi.guest.Message;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plays a core's samples. The sound card's clock is not the game's, so it plays a little faster or slower to keep its lead. */
final class AudioOutput {
    private static final int LOWEST_RATE = 1000;
    private static final int HIGHEST_RATE = 192_000;
    private static final int MOST_MERGED = 64;

    /** Silence to begin with, since samples come in bursts and some steps have none. */
    private static final float LEAD_SECONDS = 0.06f;

    /** Between these two, it plays at just the core's rate. */
    private static final float SHORT_SECONDS = 0.04f;

    private static final float LONG_SECONDS = 0.11f;
    private static final float MOST_SECONDS = 0.3f;
    private static final float CORRECTION_PER_SECOND = 0.5f;
    private static final float MOST_CORRECTION = 0.01f;
    private static final float SMOOTHING = 0.05f;

    private final Audio audio;
    private final int[] sums = new int[2];
    private @Nullable PcmStream stream;
    private double coreRate;
    private int rate;
    private int merged = 1;
    private int summed;
    private float lead;
    private short[] samples = new short[0];

    AudioOutput(Audio audio) {
        this.audio = audio;
    }

    /** A core that makes no sound may give any rate. */
    void setRate(double samplesPerSecond) {
        if (samplesPerSecond == coreRate) {
            return;
        }
        if (stream != null) {
            stream.stop();
            stream = null;
        }
        coreRate = samplesPerSecond;
        if (coreRate >= LOWEST_RATE && coreRate <= (double) HIGHEST_RATE * MOST_MERGED) {
            merged = (int) Math.ceil(coreRate / HIGHEST_RATE);
            rate = (int) Math.round(coreRate / merged);
            stream = audio.stream(rate, 2);
        }
    }

    void take(Message events, boolean heard) {
        int count = events.peekLength() / Short.BYTES;
        if (samples.length < count) {
            samples = new short[2 * count];
        }
        events.getBytes(MemorySegment.ofArray(samples));
        if (heard && stream != null) {
            play(stream, merged > 1 ? merge(count) : count);
        }
    }

    private void play(PcmStream voice, int count) {
        float queued = voice.queuedSeconds();
        if (queued == 0) {
            short[] silence = new short[2 * (int) (LEAD_SECONDS * rate)];
            voice.write(silence, silence.length);
            queued = LEAD_SECONDS;
            lead = queued;
        }
        if (queued < MOST_SECONDS) {
            voice.write(samples, Math.min(count & ~1, 2 * rate));
        }
        lead += SMOOTHING * (queued - lead);
        float excess = lead - Math.clamp(lead, SHORT_SECONDS, LONG_SECONDS);
        voice.setPitch((float) (coreRate / merged / rate)
                * (1 + Math.clamp(excess * CORRECTION_PER_SECOND, -MOST_CORRECTION, MOST_CORRECTION)));
    }

    /** Some cores give their machine's own megahertz. */
    private int merge(int count) {
        int written = 0;
        for (int at = 0; at + 1 < count; at += 2) {
            sums[0] += samples[at];
            sums[1] += samples[at + 1];
            if (++summed >= merged) {
                samples[written++] = (short) (sums[0] / summed);
                samples[written++] = (short) (sums[1] / summed);
                Arrays.fill(sums, 0);
                summed = 0;
            }
        }
        return written;
    }
}
