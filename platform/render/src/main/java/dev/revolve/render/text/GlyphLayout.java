package dev.revolve.render.text;

import dev.revolve.api.graphics.Align;
import java.util.Arrays;

/** Glyphs with their places, in em from the start of the first baseline, in lines. */
public final class GlyphLayout {
    /** The number of the face in the font's {@link Shaper}, times 65,536, plus the glyph. */
    public int[] codes = new int[16];

    public float[] xs = new float[16];
    public float[] ys = new float[16];
    public int count;
    int lines;

    /** Of the longest line. */
    float width;

    public void clear() {
        count = 0;
        lines = 0;
        width = 0;
    }

    void reserve(int more) {
        if (count + more > codes.length) {
            int capacity = Math.max(count + more, 2 * codes.length);
            codes = Arrays.copyOf(codes, capacity);
            xs = Arrays.copyOf(xs, capacity);
            ys = Arrays.copyOf(ys, capacity);
        }
    }

    void add(int code, float x, float y) {
        reserve(1);
        codes[count] = code;
        xs[count] = x;
        ys[count++] = y;
    }

    void addAll(GlyphLayout other, float x, float y) {
        for (int i = 0; i < other.count; i++) {
            add(other.codes[i], other.xs[i] + x, other.ys[i] + y);
        }
    }

    /** Appends a range of a layout's glyphs, as they are. The layout may be this one, with glyphs from before a {@link #clear}. */
    public void append(GlyphLayout from, int first, int more) {
        if (first != count || !from.equals(this)) {
            reserve(more);
            System.arraycopy(from.codes, first, codes, count, more);
            System.arraycopy(from.xs, first, xs, count, more);
            System.arraycopy(from.ys, first, ys, count, more);
        }
        count += more;
    }

    public long bytes() {
        return 3L * Integer.BYTES * codes.length;
    }

    /** Ends a line that began at that glyph, and aligns it within a box that starts at 0. */
    void endLine(int first, float lineWidth, float boxWidth, Align align) {
        float shift = (boxWidth - lineWidth) * align.ordinal() / 2;
        for (int i = first; i < count && shift != 0; i++) {
            xs[i] += shift;
        }
        lines++;
        width = Math.max(width, lineWidth);
    }
}
