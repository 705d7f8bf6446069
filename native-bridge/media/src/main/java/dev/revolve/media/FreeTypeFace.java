package dev.revolve.media;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.media.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.CLongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;

/** A font file, with a FreeType library of its own, so that fonts on different threads share no lock. */
final class FreeTypeFace implements Typeface {
    private static final int SUBPIXELS = 64;

    private final ByteBuffer file;
    private final long library;
    private final FT_Face face;
    private final FT_Vector kerning;
    private final CLongBuffer advance;
    private final float[] advances;
    private final float unitsPerEm;
    private final float ascent;
    private final float lineHeight;
    private boolean closed;

    FreeTypeFace(byte[] content) {
        file = MemoryUtil.memAlloc(Math.max(1, content.length)).put(content).flip();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            FreeType.FT_Init_FreeType(result);
            library = result.get(0);
            int error = FreeType.FT_New_Memory_Face(library, file, 0, result);
            if (error != 0 || !FreeType.FT_IS_SCALABLE(FT_Face.create(result.get(0)))) {
                FreeType.FT_Done_FreeType(library);
                MemoryUtil.memFree(file);
                throw new AssetException("it is not a scalable TrueType or OpenType font, or it is damaged");
            }
            face = FT_Face.create(result.get(0));
        }
        kerning = FT_Vector.calloc();
        advance = MemoryUtil.memCallocCLong(1);
        advances = new float[(int) face.num_glyphs()];
        Arrays.fill(advances, Float.NaN);
        unitsPerEm = Short.toUnsignedInt(face.units_per_EM());
        ascent = face.ascender() / unitsPerEm;
        lineHeight = face.height() / unitsPerEm;
    }

    @Override
    public synchronized int glyphOf(int codePoint) {
        return closed ? 0 : FreeType.FT_Get_Char_Index(face, codePoint);
    }

    @Override
    public synchronized float advance(int glyph) {
        if (closed || glyph >= advances.length) {
            return 0;
        }
        if (Float.isNaN(advances[glyph])) {
            int error = FreeType.FT_Get_Advance(face, glyph, FreeType.FT_LOAD_NO_SCALE, advance);
            advances[glyph] = error == 0 ? advance.get(0) / unitsPerEm : 0;
        }
        return advances[glyph];
    }

    @Override
    public synchronized float kerning(int leftGlyph, int rightGlyph) {
        if (closed
                || FreeType.FT_Get_Kerning(face, leftGlyph, rightGlyph, FreeType.FT_KERNING_UNSCALED, kerning) != 0) {
            return 0;
        }
        return kerning.x() / unitsPerEm;
    }

    @Override
    public float ascent() {
        return ascent;
    }

    @Override
    public float lineHeight() {
        return lineHeight;
    }

    @Override
    public synchronized Bitmap rasterize(int glyph, float pixels, float shift) {
        // Light hinting moves outlines only up and down, so the advances hold.
        int flags = FreeType.FT_LOAD_TARGET_LIGHT | FreeType.FT_LOAD_NO_BITMAP;
        if (closed
                || FreeType.FT_Set_Char_Size(face, 0, Math.round(pixels * SUBPIXELS), 72, 72) != 0
                || FreeType.FT_Load_Glyph(face, glyph, flags) != 0) {
            return Bitmap.BLANK;
        }
        FT_GlyphSlot slot = requireNonNull(face.glyph());
        FreeType.FT_Outline_Translate(slot.outline(), Math.round(shift * SUBPIXELS), 0);
        if (FreeType.FT_Render_Glyph(slot, FreeType.FT_RENDER_MODE_LIGHT) != 0) {
            return Bitmap.BLANK;
        }
        FT_Bitmap bitmap = slot.bitmap();
        ByteBuffer rows = bitmap.buffer(bitmap.rows() * bitmap.pitch());
        if (rows == null) {
            return Bitmap.BLANK;
        }
        ByteBuffer coverage = ByteBuffer.allocate(bitmap.width() * bitmap.rows());
        for (int row = 0; row < bitmap.rows(); row++) {
            coverage.put(row * bitmap.width(), rows, row * bitmap.pitch(), bitmap.width());
        }
        return new Bitmap(slot.bitmap_left(), -slot.bitmap_top(), bitmap.width(), bitmap.rows(), coverage);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            FreeType.FT_Done_FreeType(library);
            kerning.free();
            MemoryUtil.memFree(advance);
            MemoryUtil.memFree(file);
        }
    }
}
