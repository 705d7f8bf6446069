package dev.revolve.spi.media;

import java.nio.ByteBuffer;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** An open font file. Measures are in em, so they hold at every size. After closing, glyphs are blank. */
@ProviderType
public interface Typeface extends AutoCloseable {
    /** The glyph for a character; 0 is the font's mark for a missing one. */
    int glyphOf(int codePoint);

    /** Shapes text of one script and direction, into glyphs from left to right. */
    List<Shaped> shape(String text, boolean rightToLeft);

    /** Whether a Latin letter's glyph can depend on more than its two neighbours. */
    boolean hasContextualForms();

    /** From the top of a line to its baseline. */
    float ascent();

    float lineHeight();

    /** Draws a glyph with its em that many pixels high, shifted right by a part of a pixel. */
    Bitmap rasterize(int glyph, float pixels, float shift);

    @Override
    void close();

    /** A glyph's coverage, one byte for each pixel, whose top left corner lies at left, top from the pen. */
    record Bitmap(int left, int top, int width, int height, ByteBuffer coverage) {
        public static final Bitmap BLANK = new Bitmap(0, 0, 0, 0, ByteBuffer.allocate(0));
    }

    /** A glyph, how far the pen moves after it, and how far it lies to the right of the pen and below it. */
    record Shaped(int index, float advance, float offsetX, float offsetY) {}
}
