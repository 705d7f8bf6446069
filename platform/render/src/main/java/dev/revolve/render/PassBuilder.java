package dev.revolve.render;

import dev.revolve.api.graphics.Blend;
import dev.revolve.render.Script.Step;
import dev.revolve.spi.backend.Pass;
import dev.revolve.spi.backend.Pass.Batch;
import dev.revolve.spi.backend.Placement;
import dev.revolve.spi.backend.Pool;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.View;
import java.util.List;

/** Lays scripts over each other in the window, as one pass. For the main thread. */
final class PassBuilder {
    private static final int GLYPH_SOURCE = 0;

    private final Pass pass = new Pass();
    private final QuadBuffer glyphs = new QuadBuffer();
    private final Placement placement = new Placement();
    private final Placement inPixels = new Placement();
    private final TextureTable textures;
    private final GlyphAtlas atlas;
    private final TextLayout text;
    private Blend blend = Blend.ALPHA;
    private float scale;
    private int marginX;
    private int marginY;

    PassBuilder(TextureTable textures) {
        this.textures = textures;
        atlas = new GlyphAtlas(textures);
        text = new TextLayout(atlas, glyphs, placement, this::batchGlyph);
    }

    Pass build(List<Script> scripts, int width, int height) {
        atlas.trim();
        pass.width = width;
        pass.height = height;
        do {
            glyphs.clear();
            pass.clearColor = 0;
            pass.sources().clear();
            pass.batches().clear();
            pass.sources().add();
            for (int i = 0; i < scripts.size(); i++) {
                add(scripts.get(i));
            }
        } while (glyphs.growToFit());
        Pass.Source source = pass.sources().get(GLYPH_SOURCE);
        source.quads = glyphs.segment();
        source.count = glyphs.count();
        return pass;
    }

    private void add(Script script) {
        if (script.cleared) {
            pass.clearColor = script.clearColor & 0xFFFFFF;
            pass.batches().clear();
        }
        int sourceIndex = pass.sources().size();
        Pass.Source source = pass.sources().add();
        source.quads = script.quads;
        source.count = script.quadCount;
        scale = View.scale(script.width, script.height, pass.width, pass.height);
        marginX = View.margin(script.width, scale, pass.width);
        marginY = View.margin(script.height, scale, pass.height);
        blend = Blend.ALPHA;
        clip(script, 0, 0, script.width, script.height);
        camera(script, script.width / 2, script.height / 2, 1, 0);
        for (int i = 0; i < script.steps.size(); i++) {
            Step step = script.steps.get(i);
            switch (step.action) {
                case QUADS -> {
                    // A texture may have been closed since the picture was drawn.
                    if (step.texture == DrawList.SHAPE_SLOT || textures.isLive(step.texture)) {
                        batch(sourceIndex, step.first, step.end - step.first, step.texture, step.shapes, placement);
                    }
                }
                case TEXT -> text.add(script, step);
                case BLEND -> blend = step.blend;
                case CLIP -> clip(script, step.x, step.y, step.extent, step.second);
                case CAMERA -> camera(script, step.x, step.y, step.extent, step.second);
            }
        }
    }

    private void clip(Script script, float x, float y, float width, float height) {
        placement.clipLeft = marginX + Math.round(Math.clamp(x, 0, script.width) * scale);
        placement.clipTop = marginY + Math.round(Math.clamp(y, 0, script.height) * scale);
        placement.clipRight = marginX + Math.round(Math.clamp(x + width, 0, script.width) * scale);
        placement.clipBottom = marginY + Math.round(Math.clamp(y + height, 0, script.height) * scale);
        inPixels.set(placement);
        inPixels.cos = 1;
        inPixels.sin = 0;
        inPixels.offsetX = 0;
        inPixels.offsetY = 0;
    }

    /** The world turns the other way from the camera. */
    private void camera(Script script, float x, float y, float zoom, float rotation) {
        placement.cos = (float) Math.cos(-rotation) * zoom * scale;
        placement.sin = (float) Math.sin(-rotation) * zoom * scale;
        placement.offsetX = marginX + (script.width / 2 * scale - (placement.cos * x - placement.sin * y));
        placement.offsetY = marginY + (script.height / 2 * scale - (placement.sin * x + placement.cos * y));
    }

    private void batchGlyph(int index, int slot) {
        batch(GLYPH_SOURCE, index, 1, slot, false, inPixels);
    }

    private void batch(int source, int first, int count, int texture, boolean shapes, Placement where) {
        if (count == 0 || where.clipRight <= where.clipLeft || where.clipBottom <= where.clipTop) {
            return;
        }
        Pool<Batch> batches = pass.batches();
        if (batches.size() > 0) {
            Batch last = batches.get(batches.size() - 1);
            if (last.source == source
                    && last.first + last.count == first
                    && last.texture == texture
                    && last.shapes == shapes
                    && last.blend == blend
                    && last.placement.sameAs(where)) {
                last.count += count;
                return;
            }
        }
        Batch batch = batches.add();
        batch.source = source;
        batch.first = first;
        batch.count = count;
        batch.texture = texture;
        batch.shapes = shapes;
        batch.blend = blend;
        batch.placement.set(where);
    }
}
