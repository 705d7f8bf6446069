package dev.revolve.render.drawlist;

import dev.revolve.render.resource.ImageRegion;
import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;

/**
 * Quads on the heap, where the JIT compiler stores them with the fewest checks.
 *
 * <p>Adding has no branch to a slow path, since even a cold one keeps the caller's loop from being optimised. A full
 * buffer wraps around and counts on; the owner calls {@link #growToFit} and fills it again.
 */
public final class QuadBuffer {
    private static final int WORDS_PER_QUAD = DrawList.QUAD_BYTES / Integer.BYTES;
    private static final int FIRST_CAPACITY = 1024;

    private int[] words = new int[FIRST_CAPACITY * WORDS_PER_QUAD];
    private MemorySegment segment = MemorySegment.ofArray(words);

    /** In words, which saves each quad a shift. */
    private int position;

    private int signature;

    public void addSprite(ImageRegion image, float x, float y, float width, float height, int tint, int turn) {
        add(x, y, width, height, image.topLeft, image.bottomRight, tint, turn | image.slotBits, image.signature);
    }

    void addShape(float x, float y, float width, float height, float radius, float outline, int color, int turn) {
        int shape = DrawList.signature(DrawList.SHAPE_SLOT);
        add(x, y, width, height, Float.floatToRawIntBits(radius), Float.floatToRawIntBits(outline), color, turn, shape);
    }

    private void add(
            float x, float y, float width, float height, int first, int second, int color, int last, int mark) {
        int[] target = words;
        int at = position & (target.length - 1);
        position += WORDS_PER_QUAD;
        signature |= mark;
        target[at] = Float.floatToRawIntBits(x);
        target[at + 1] = Float.floatToRawIntBits(y);
        target[at + 2] = Float.floatToRawIntBits(width);
        target[at + 3] = Float.floatToRawIntBits(height);
        target[at + 4] = first;
        target[at + 5] = second;
        target[at + 6] = color;
        target[at + 7] = last;
    }

    /** Adds quads that are still there from before the last {@link #clear}, at or after where it is now. */
    public void addEarlier(int first, int count) {
        if (first * WORDS_PER_QUAD != position) {
            System.arraycopy(words, first * WORDS_PER_QUAD, words, position, count * WORDS_PER_QUAD);
        }
        position += count * WORDS_PER_QUAD;
    }

    /** The signature of the quads since the last call. */
    int takeSignature() {
        int taken = signature;
        signature = 0;
        return taken;
    }

    /** Makes room for what was added, and says whether there was too little, so that it must be added again. */
    public boolean growToFit() {
        if (count() <= words.length / WORDS_PER_QUAD) {
            return false;
        }
        words = new int[DrawList.quadCapacityFor(count()) * WORDS_PER_QUAD];
        segment = MemorySegment.ofArray(words);
        return true;
    }

    /** Gives back the memory that it has grown to. */
    public void shrink() {
        words = new int[FIRST_CAPACITY * WORDS_PER_QUAD];
        segment = MemorySegment.ofArray(words);
        clear();
    }

    public void clear() {
        position = 0;
        signature = 0;
    }

    public int count() {
        return Integer.divideUnsigned(position, WORDS_PER_QUAD);
    }

    public MemorySegment segment() {
        return segment;
    }
}
