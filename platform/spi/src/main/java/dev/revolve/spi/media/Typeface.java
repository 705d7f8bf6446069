package dev.revolve.spi.media;

import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ProviderType;

/** An open font file. Measures are in em, so they hold at every size. After closing, glyphs are blank. */
@ProviderType
public interface Typeface extends AutoCloseable {
    /** The glyph for a character; 0 is the font's mark for a missing one. */
    int glyphOf(int codePoint);

    float advance(int glyph);

    float kerning(int leftGlyph, int rightGlyph);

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
}
