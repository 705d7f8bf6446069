package dev.revolve.render;

import dev.revolve.api.graphics.Filter;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.media.Typeface.Bitmap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Glyphs as they were drawn at each size, packed on shelves into a few textures. For the main thread. */
final class GlyphAtlas {
    /** Steps of size within a pixel, and of horizontal position. */
    static final int SIZE_STEPS = 4;

    static final int SHIFT_STEPS = 4;

    /** Larger text is scaled up from this size. */
    static final int MAX_PIXELS = 384;

    private static final int PAGE_SIDE = 1024;
    private static final int PAGES_KEPT = 4;
    private static final Glyph BLANK = new Glyph(new Region(0, 0, 0, 0, 0), 0, 0);

    /** Its rectangle has a clear border, so that filtering never reaches a neighbour. */
    record Glyph(Region image, int left, int top) {}

    private final TextureTable textures;
    private final List<TextureTable.Entry> pages = new ArrayList<>();
    private final Map<Key, Glyph> glyphs = new HashMap<>();
    private final Key probe = new Key();
    private int shelfX;
    private int shelfY;
    private int shelfHeight;

    /** Mutable, so that a look-up allocates nothing. */
    private static final class Key {
        long value;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.value == value;
        }

        @Override
        public int hashCode() {
            return (int) (value * 0x9E3779B97F4A7C15L >>> 32);
        }
    }

    GlyphAtlas(TextureTable textures) {
        this.textures = textures;
    }

    /** Starts afresh if sizes and fonts that are long gone have filled too many pages. Between frames only. */
    void trim() {
        if (pages.size() > PAGES_KEPT) {
            pages.forEach(textures::release);
            pages.clear();
            glyphs.clear();
        }
    }

    Glyph get(LoadedFont font, int glyph, int sizeSteps, int shiftSteps) {
        probe.value =
                (long) font.faceNumber() << 32 | (long) glyph << 16 | (long) (sizeSteps * SHIFT_STEPS + shiftSteps);
        Glyph found = glyphs.get(probe);
        if (found == null) {
            found = pack(
                    font.face().rasterize(glyph, (float) sizeSteps / SIZE_STEPS, (float) shiftSteps / SHIFT_STEPS));
            Key key = new Key();
            key.value = probe.value;
            glyphs.put(key, found);
        }
        return found;
    }

    private Glyph pack(Bitmap bitmap) {
        int width = bitmap.width() + 2;
        int height = bitmap.height() + 2;
        if (bitmap.width() == 0 || Math.max(width, height) > PAGE_SIDE) {
            return BLANK;
        }
        makeRoom(width, height);
        int[] argb = new int[bitmap.width() * bitmap.height()];
        Arrays.setAll(argb, i -> (bitmap.coverage().get(i) << 24) | 0xFFFFFF);
        TextureTable.Entry page = pages.getLast();
        textures.write(page, shelfX + 1, shelfY + 1, bitmap.width(), bitmap.height(), argb);
        Region image = new Region(page.slot, shelfX, shelfY, width, height);
        shelfX += width;
        shelfHeight = Math.max(shelfHeight, height);
        return new Glyph(image, bitmap.left() - 1, bitmap.top() - 1);
    }

    private void makeRoom(int width, int height) {
        if (shelfX + width > PAGE_SIDE) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        if (pages.isEmpty() || shelfY + height > PAGE_SIDE) {
            pages.add(textures.add(
                    new Pixels(PAGE_SIDE, PAGE_SIDE, new int[PAGE_SIDE * PAGE_SIDE]), Filter.SMOOTH, null));
            shelfX = 0;
            shelfY = 0;
            shelfHeight = 0;
        }
    }
}
