package dev.revolve.media;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.media.Typeface;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FreeType;

/** A font file, with a FreeType library of its own, so that fonts on different threads share no lock. */
final class FreeTypeFace implements Typeface {
    private static final int SUBPIXELS = 64;

    /** A font's outlines may reach far beyond its em, and drawing such a glyph would take seconds. */
    private static final int LARGEST_GLYPH_SIDE = 2048;

    private final Arena arena;
    private final ByteBuffer file;
    private final long library;
    private final FT_Face face;

    private final float ascent;
    private final float lineHeight;
    private @Nullable HarfBuzzFont shaper;
    private boolean closed;

    /** The threads that are shaping, which they do outside the lock, since a long text takes long. */
    private int shaping;

    @SuppressWarnings("MustBeClosedChecker") // The face owns its arena.
    static FreeTypeFace of(byte[] content) {
        Arena arena = Arena.ofShared();
        return new FreeTypeFace(arena, arena.allocateFrom(JAVA_BYTE, content));
    }

    @SuppressWarnings("MustBeClosedChecker")
    static FreeTypeFace map(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path)) {
            Arena arena = Arena.ofShared();
            return new FreeTypeFace(arena, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena));
        }
    }

    private FreeTypeFace(Arena arena, MemorySegment content) {
        this.arena = arena;
        file = content.asByteBuffer();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer result = stack.callocPointer(1);
            FreeType.FT_Init_FreeType(result);
            library = result.get(0);
            int error = FreeType.FT_New_Memory_Face(library, file, 0, result);
            if (error != 0 || !FreeType.FT_IS_SCALABLE(FT_Face.create(result.get(0)))) {
                FreeType.FT_Done_FreeType(library);
                arena.close();
                throw new AssetException("it is not a scalable TrueType or OpenType font, or it is damaged");
            }
            face = FT_Face.create(result.get(0));
        }
        float unitsPerEm = Short.toUnsignedInt(face.units_per_EM());
        ascent = face.ascender() / unitsPerEm;
        lineHeight = face.height() / unitsPerEm;
    }

    @Override
    public synchronized int glyphOf(int codePoint) {
        return closed ? 0 : FreeType.FT_Get_Char_Index(face, codePoint);
    }

    @Override
    public List<Shaped> shape(String text, boolean rightToLeft) {
        HarfBuzzFont font;
        synchronized (this) {
            if (closed) {
                return List.of();
            }
            font = shaper();
            shaping++;
        }
        try {
            return font.shape(text, rightToLeft);
        } finally {
            synchronized (this) {
                if (--shaping == 0 && closed) {
                    free();
                }
            }
        }
    }

    @Override
    public synchronized boolean hasContextualForms() {
        return !closed && shaper().hasContextualForms;
    }

    private HarfBuzzFont shaper() {
        if (shaper == null) {
            shaper = new HarfBuzzFont(file);
        }
        return shaper;
    }

    synchronized BitSet characters() {
        BitSet characters = new BitSet();
        try (MemoryStack stack = stackPush()) {
            IntBuffer glyph = stack.callocInt(1);
            for (long code = FreeType.FT_Get_First_Char(face, glyph);
                    glyph.get(0) != 0 && code <= Character.MAX_CODE_POINT;
                    code = FreeType.FT_Get_Next_Char(face, code, glyph)) {
                characters.set((int) code);
            }
        }
        return characters;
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
        if (Math.max(slot.metrics().width(), slot.metrics().height()) > LARGEST_GLYPH_SIDE * SUBPIXELS) {
            return Bitmap.BLANK;
        }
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
            if (shaping == 0) {
                free();
            }
        }
    }

    private void free() {
        FreeType.FT_Done_FreeType(library);
        if (shaper != null) {
            shaper.close();
        }
        arena.close();
    }
}
