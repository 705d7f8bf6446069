package dev.revolve.media;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import dev.revolve.spi.media.Typeface;
import java.lang.foreign.Arena;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Shapes text with a font file, in the font's own units. Several threads may shape at once. */
final class HarfBuzzFont {
    private static final int MOST_FEATURES = 4096;

    static {
        // FreeType's library holds HarfBuzz as well.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
    }

    final boolean hasContextualForms;
    private final long font;

    private final float unitsPerEm;

    /** The file must outlive it. */
    HarfBuzzFont(ByteBuffer file) {
        long blob = nhb_blob_create(MemoryUtil.memAddress(file), file.remaining(), HB_MEMORY_MODE_READONLY, 0, 0);
        long face = hb_face_create(blob, 0);
        font = hb_font_create(face);
        unitsPerEm = hb_face_get_upem(face);
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.ints(MOST_FEATURES);
            IntBuffer tags = stack.mallocInt(MOST_FEATURES);
            OpenType.hb_ot_layout_table_get_feature_tags(face, HB_TAG('G', 'S', 'U', 'B'), 0, count, tags);
            Set<Integer> contextual =
                    Set.of(HB_TAG('c', 'a', 'l', 't'), HB_TAG('c', 'l', 'i', 'g'), HB_TAG('r', 'c', 'l', 't'));
            hasContextualForms = IntStream.range(0, count.get(0)).map(tags::get).anyMatch(contextual::contains);
        }
        hb_face_destroy(face);
        hb_blob_destroy(blob);
    }

    List<Typeface.Shaped> shape(String text, boolean rightToLeft) {
        long buffer = hb_buffer_create();
        try {
            return shape(buffer, text, rightToLeft);
        } finally {
            hb_buffer_destroy(buffer);
        }
    }

    private List<Typeface.Shaped> shape(long buffer, String text, boolean rightToLeft) {
        try (Arena arena = Arena.ofConfined()) {
            nhb_buffer_add_utf16(
                    buffer,
                    arena.allocateFrom(ValueLayout.JAVA_CHAR, text.toCharArray())
                            .address(),
                    text.length(),
                    0,
                    text.length());
        }
        hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_guess_segment_properties(buffer);
        hb_shape(font, buffer, null);
        hb_glyph_info_t.Buffer glyphs = hb_buffer_get_glyph_infos(buffer);
        hb_glyph_position_t.Buffer places = hb_buffer_get_glyph_positions(buffer);
        List<Typeface.Shaped> shaped = new ArrayList<>();
        for (int i = 0; glyphs != null && places != null && i < glyphs.limit(); i++) {
            hb_glyph_position_t place = places.get(i);
            shaped.add(new Typeface.Shaped(
                    glyphs.get(i).codepoint(),
                    place.x_advance() / unitsPerEm,
                    place.x_offset() / unitsPerEm,
                    -place.y_offset() / unitsPerEm));
        }
        return shaped;
    }

    void close() {
        hb_font_destroy(font);
    }
}
