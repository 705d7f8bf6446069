package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Align;
import dev.revolve.render.GlyphAtlas.Glyph;
import dev.revolve.render.Script.Step;
import dev.revolve.spi.backend.Placement;
import dev.revolve.spi.render.DrawList;
import org.jspecify.annotations.Nullable;

/** Turns text into quads in window pixels, with glyphs drawn at the size that they have on the screen. */
final class TextLayout implements LoadedFont.GlyphSink {
    /** Told of each glyph's quad, by its index. */
    interface QuadSink {
        void glyphAdded(int index, int slot);
    }

    private final GlyphAtlas atlas;
    private final QuadBuffer quads;
    private final QuadSink sink;
    private final Placement placement;
    private final CharWindow text = new CharWindow();
    private @Nullable LoadedFont font;
    private int color;
    private int sizeSteps;
    private float size;
    private float pixelsPerUnit;
    private float enlargement;
    private int turn;
    private float lineX;
    private float baseline;

    /** The characters of a script, without the position and limit that its buffer has while it is filled. */
    private static final class CharWindow implements CharSequence {
        char[] chars = new char[0];
        int length;

        @Override
        public int length() {
            return length;
        }

        @Override
        public char charAt(int index) {
            return chars[index];
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return new String(chars, start, end - start);
        }

        @Override
        public String toString() {
            return new String(chars, 0, length);
        }
    }

    TextLayout(GlyphAtlas atlas, QuadBuffer quads, Placement placement, QuadSink sink) {
        this.atlas = atlas;
        this.quads = quads;
        this.placement = placement;
        this.sink = sink;
    }

    void add(Script script, Step step) {
        LoadedFont used = requireNonNull(step.font);
        font = used;
        color = step.color;
        size = step.extent;
        pixelsPerUnit = (float) Math.sqrt(placement.cos * placement.cos + placement.sin * placement.sin);
        float pixels = size * pixelsPerUnit;
        if (!(pixels >= 1 && pixels < Float.POSITIVE_INFINITY)) {
            return;
        }
        sizeSteps = Math.round(Math.min(pixels, GlyphAtlas.MAX_PIXELS) * GlyphAtlas.SIZE_STEPS);
        enlargement = Math.max(1, pixels / GlyphAtlas.MAX_PIXELS);
        turn = DrawList.turn((float) Math.atan2(placement.sin, placement.cos));
        baseline = step.y + used.face().ascent() * size;
        text.chars = script.text.array();
        text.length = step.end;
        for (int start = step.first, end; start < step.end; start = end + 1) {
            end = LoadedFont.lineEnd(text, start, step.end);
            float slack = step.align == Align.LEFT ? 0 : used.walk(text, start, end, null) * size;
            lineX = step.x - (step.align == Align.CENTER ? slack / 2 : slack);
            used.walk(text, start, end, this);
            baseline += used.lineHeight(size);
        }
    }

    @Override
    public void place(int index, float pen) {
        float penX = lineX + pen * size;
        float x = placement.cos * penX - placement.sin * baseline + placement.offsetX;
        float y = placement.sin * penX + placement.cos * baseline + placement.offsetY;
        float reach = 3 * size * pixelsPerUnit;
        if (!(x > placement.clipLeft - reach
                && x < placement.clipRight + reach
                && y > placement.clipTop - reach
                && y < placement.clipBottom + reach)) {
            return;
        }
        int shift = 0;
        if (turn == 0) {
            // On whole pixels, with the remainder drawn into the glyph, it stays sharp and evenly spaced.
            int steps = Math.round(x * GlyphAtlas.SHIFT_STEPS);
            shift = Math.floorMod(steps, GlyphAtlas.SHIFT_STEPS);
            x = (float) Math.floorDiv(steps, GlyphAtlas.SHIFT_STEPS);
            y = (float) Math.rint(y);
        }
        Glyph glyph = atlas.get(requireNonNull(font), index, sizeSteps, shift);
        if (glyph.image().width() > 0) {
            addQuad(glyph, x, y);
        }
    }

    /** A quad turns about its centre, so the centre is turned about the pen. */
    private void addQuad(Glyph glyph, float penX, float penY) {
        float halfWidth = glyph.image().width() * enlargement / 2;
        float halfHeight = glyph.image().height() * enlargement / 2;
        float across = glyph.left() * enlargement + halfWidth;
        float down = glyph.top() * enlargement + halfHeight;
        float cos = turn == 0 ? 1 : placement.cos / pixelsPerUnit;
        float sin = turn == 0 ? 0 : placement.sin / pixelsPerUnit;
        float left = penX + cos * across - sin * down - halfWidth;
        float top = penY + sin * across + cos * down - halfHeight;
        sink.glyphAdded(quads.count(), glyph.image().slot);
        quads.addSprite(glyph.image(), left, top, 2 * halfWidth, 2 * halfHeight, color, turn);
    }
}
