package dev.revolve.render;

import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;

/**
 * Quads on the heap, where the JIT compiler keeps the count in a register and stores at the speed of memory.
 *
 * <p>Adding has no branch, since even a cold one triples its cost. A full buffer wraps around and counts on; the owner
 * calls {@link #growToFit} and fills it again.
 */
final class QuadBuffer {
    private static final int WORDS_PER_QUAD = DrawList.QUAD_BYTES / Long.BYTES;
    private static final int FIRST_CAPACITY = 1024;

    private long[] words = new long[FIRST_CAPACITY * WORDS_PER_QUAD];
    private MemorySegment segment = MemorySegment.ofArray(words);
    private int count;
    private int signature;

    void add(float x, float y, float width, float height, long region, int color, int turn, int slot) {
        long[] target = words;
        int at = (count++ * WORDS_PER_QUAD) & (target.length - 1);
        signature |= DrawList.signature(slot);
        target[at] = pair(x, y);
        target[at + 1] = pair(width, height);
        target[at + 2] = region;
        target[at + 3] = (color & 0xFFFFFFFFL) | (long) (turn | slot << 16) << 32;
    }

    static long pair(float low, float high) {
        return (Float.floatToRawIntBits(low) & 0xFFFFFFFFL) | (long) Float.floatToRawIntBits(high) << 32;
    }

    /** The signature of the quads since the last call. */
    int takeSignature() {
        int taken = signature;
        signature = 0;
        return taken;
    }

    /** Makes room for what was added, and says whether there was too little, so that it must be added again. */
    boolean growToFit() {
        if (count >= 0 && count <= words.length / WORDS_PER_QUAD) {
            return false;
        }
        words = new long[DrawList.quadCapacityFor(count) * WORDS_PER_QUAD];
        segment = MemorySegment.ofArray(words);
        return true;
    }

    void clear() {
        count = 0;
        signature = 0;
    }

    int count() {
        return count;
    }

    MemorySegment segment() {
        return segment;
    }
}
