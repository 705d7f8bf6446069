package dev.revolve.render.plan;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.graphics.Filter;
import dev.revolve.render.resource.ImageRegion;
import dev.revolve.render.resource.ImageTable;
import dev.revolve.render.resource.StoredImage;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.media.Typeface;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Glyphs as they were drawn at each size, on the pages that small images share. For the main thread. */
final class GlyphAtlas {
    /** Steps of size within a pixel, and of horizontal position. */
    static final int SIZE_STEPS = 4;

    static final int SHIFT_STEPS = 4;

    /** Larger text is scaled up from this size. */
    static final int MAX_PIXELS = 384;

    private static final int MOST_PIXELS_KEPT = 4 << 20;
    private static final int PIXELS_PER_STRIKE = 2048;
    private static final int BLOCK = 512;
    private static final @Nullable Glyph[] NONE = {};
    private static final Glyph BLANK = new Glyph(null, 0, 0, 0, 0);

    /** Its image has a clear border, so that its edges fade out when it is turned or enlarged. */
    record Glyph(@Nullable ImageRegion image, float left, float top, float width, float height) {}

    private final ImageTable images;
    private final IdentityHashMap<Typeface, List<Strike>> strikes = new IdentityHashMap<>();
    private final List<StoredImage> stored = new ArrayList<>();
    private long pixelsKept;
    private long pixelsAfterFirstFrame;

    /** The glyphs of one face at one size. */
    final class Strike {
        private final Typeface face;
        private final int sizeSteps;
        private final @Nullable Glyph[] @Nullable [] blocks = new Glyph[(1 << 16) * SHIFT_STEPS / BLOCK][];

        private Strike(Typeface face, int sizeSteps) {
            this.face = face;
            this.sizeSteps = sizeSteps;
        }

        Glyph get(int index, int shiftSteps) {
            int key = index * SHIFT_STEPS + shiftSteps;
            @Nullable Glyph[] block = blocks[key / BLOCK];
            Glyph found = block == null ? null : block[key % BLOCK];
            return found != null ? found : draw(key);
        }

        /** Those of the face's first glyphs, as a rule the Latin ones, that have been drawn: by glyph and then shift. */
        @Nullable
        Glyph[] first() {
            return requireNonNullElse(blocks[0], NONE);
        }

        private Glyph draw(int key) {
            Glyph glyph = pack(face.rasterize(
                    key / SHIFT_STEPS, (float) sizeSteps / SIZE_STEPS, (float) (key % SHIFT_STEPS) / SHIFT_STEPS));
            @Nullable Glyph[] block = requireNonNullElse(blocks[key / BLOCK], new Glyph[BLOCK]);
            blocks[key / BLOCK] = block;
            block[key % BLOCK] = glyph;
            return glyph;
        }
    }

    GlyphAtlas(ImageTable images) {
        this.images = images;
    }

    /** Starts afresh, and says so, if sizes and fonts that are long gone take too much. Between frames only. */
    boolean trim() {
        if (pixelsAfterFirstFrame == 0) {
            pixelsAfterFirstFrame = pixelsKept;
        }
        // What one frame needs is kept, however much that is.
        if (pixelsKept <= Math.max(MOST_PIXELS_KEPT, 2 * pixelsAfterFirstFrame)) {
            return false;
        }
        stored.forEach(images::release);
        stored.clear();
        strikes.clear();
        pixelsKept = 0;
        pixelsAfterFirstFrame = 0;
        return true;
    }

    Strike strike(Typeface face, int sizeSteps) {
        List<Strike> sizes = strikes.computeIfAbsent(face, _ -> new ArrayList<>());
        for (int i = 0; i < sizes.size(); i++) {
            if (sizes.get(i).sizeSteps == sizeSteps) {
                return sizes.get(i);
            }
        }
        sizes.add(new Strike(face, sizeSteps));
        pixelsKept += PIXELS_PER_STRIKE;
        return sizes.getLast();
    }

    private Glyph pack(Typeface.Bitmap bitmap) {
        int width = bitmap.width() + 2;
        int height = bitmap.height() + 2;
        if (bitmap.width() == 0 || Math.max(width, height) > 4 * MAX_PIXELS) {
            return BLANK;
        }
        int[] argb = new int[width * height];
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                argb[(y + 1) * width + x + 1] = bitmap.coverage().get(y * bitmap.width() + x) << 24 | 0xFFFFFF;
            }
        }
        stored.add(images.add(new Pixels(width, height, argb), Filter.SMOOTH, null));
        pixelsKept += argb.length;
        return new Glyph(new ImageRegion(stored.getLast()), bitmap.left() - 1, bitmap.top() - 1, width, height);
    }
}
