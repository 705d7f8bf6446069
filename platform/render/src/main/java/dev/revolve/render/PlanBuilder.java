package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Color;
import dev.revolve.render.Script.Step;
import dev.revolve.spi.backend.FramePlan;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.support.View;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Makes the plan of a frame: a pass for each target that needs drawing, and one of the scripts on the screen. Main thread. */
final class PlanBuilder {
    private final FramePlan plan = new FramePlan();
    private final Store store;
    private final Batches batches;
    private final Placement placement;
    private final TextLayout text;
    private final List<Target> ordered = new ArrayList<>();
    private final List<Script> orderedScripts = new ArrayList<>();
    private FramePlan.Pass pass = new FramePlan.Pass();
    private float scale;
    private int marginX;
    private int marginY;

    int quads;
    int models;
    long triangles;

    PlanBuilder(Store store) {
        this.store = store;
        batches = new Batches(store, plan);
        placement = batches.placement;
        text = new TextLayout(store.images, batches, plan);
    }

    /** {@link #finish} must follow, once the device has what this added to the store. */
    void build(List<Script> scripts, int width, int height, boolean bottomUp) {
        while (!store.undrawn.isEmpty()) {
            order(store.undrawn.getFirst());
        }
        plan.number++;
        do {
            plan.sources.clear();
            plan.passes.clear();
            plan.batches.clear();
            plan.streamBytes = (int) text.glyphs.segment().byteSize() + FramePlan.ALIGNMENT;
            quads = 0;
            models = 0;
            text.begin();

            for (int i = 0; i < ordered.size(); i++) {
                Target target = ordered.get(i);
                beginPass(target.slot, target.spec.width(), target.spec.height(), 0, false);
                add(orderedScripts.get(i));
            }
            beginPass(FramePlan.SCREEN, width, height, Color.BLACK, bottomUp);
            for (int i = 0; i < scripts.size(); i++) {
                add(scripts.get(i));
            }
        } while (text.growToFit());
        text.blocks.addToPlan();
        quads += text.glyphs.count();
        plan.streamBytes += FramePlan.WORLD_BYTES;
    }

    FramePlan finish() {
        batches.finish();
        triangles = 0;
        for (int i = 0; i < plan.batches.size(); i++) {
            triangles += (long) plan.batches.get(i).indexCount / 3 * plan.batches.get(i).instances;
        }
        return plan;
    }

    /** Says whether the device drew the plan; if not, its targets are still to be drawn. */
    void done(boolean drawn) {
        if (!drawn) {
            store.undrawn.addAll(ordered);
        }
        ordered.clear();
        orderedScripts.clear();
    }

    /** A target comes after those that it shows. */
    private void order(Target target) {
        store.undrawn.remove(target);
        if (target.resident) {
            Script script = requireNonNull(target.pictures).latest();
            for (int i = 0; i < store.undrawn.size(); i++) {
                if (script.uses(store.undrawn.get(i))) {
                    order(store.undrawn.get(i));
                    i = -1;
                }
            }
            ordered.add(target);
            orderedScripts.add(script);
        }
    }

    private void beginPass(int target, int width, int height, int clearColor, boolean bottomUp) {
        pass = plan.passes.add();
        pass.target = target;
        pass.width = width;
        pass.height = height;
        pass.clearColor = clearColor;
        pass.usesDepth = false;
        pass.firstBatch = plan.batches.size();
        pass.endBatch = pass.firstBatch;
        batches.beginPass(pass, bottomUp);
    }

    /** Returns its offset in the stream. */
    private int addSource(MemorySegment data, long bytes) {
        FramePlan.Source source = plan.sources.add();
        source.data = data;
        source.bytes = (int) bytes;
        source.offset = plan.streamBytes;
        source.changedIn = plan.number;
        plan.streamBytes += Math.ceilDiv(source.bytes, FramePlan.ALIGNMENT) * FramePlan.ALIGNMENT;
        return source.offset;
    }

    private int addSource(Words words) {
        return words.size == 0 ? 0 : addSource(words.segment(), (long) words.size * Integer.BYTES);
    }

    private void add(Script script) {
        if (script.cleared) {
            pass.clearColor = Color.rgb(script.clearColor);
            plan.batches.truncate(pass.firstBatch);
        }
        int quadsAt = addSource(script.quads, (long) script.quadCount * DrawList.QUAD_BYTES);
        int itemsAt = addSource(script.items);
        int instancesAt = script.items.size == 0 ? 0 : addSource(script.instances);
        int worldsAt = addSource(script.worlds);
        quads += script.quadCount;
        models += script.items.size / InstanceSorter.ITEM_WORDS;
        scale = View.scale(script.width, script.height, pass.width, pass.height);
        marginX = View.margin(script.width, scale, pass.width);
        marginY = View.margin(script.height, scale, pass.height);
        batches.blend = Blend.ALPHA;
        batches.shading = null;
        clip(script, 0, 0, script.width, script.height);
        camera(script, script.width / 2, script.height / 2, 1, 0);
        batches.stateChanged();
        for (int i = 0; i < script.steps.size(); i++) {
            Step step = script.steps.get(i);
            switch (step.action) {
                case QUADS ->
                    batches.quads(
                            quadsAt,
                            step.first,
                            step.end - step.first,
                            requireNonNull(step.texture),
                            step.shapes,
                            false);
                case TEXT -> text.add(script, step);
                case SPACE -> {
                    for (int draw = step.first; draw < step.end && placement.hasArea(); draw++) {
                        batches.draw(
                                script.draws.get(draw),
                                itemsAt,
                                instancesAt,
                                worldsAt + step.world,
                                draw == step.first);
                    }
                }
                case BLEND, SHADER, CLIP, CAMERA -> setState(script, step);
            }
        }
        pass.endBatch = plan.batches.size();
    }

    private void setState(Script script, Step step) {
        switch (step.action) {
            case BLEND -> batches.blend = step.blend;
            case SHADER -> batches.shading = step.shading;
            case CLIP -> clip(script, step.x, step.y, step.extent, step.second);
            default -> camera(script, step.x, step.y, step.extent, step.second);
        }
        batches.stateChanged();
    }

    private void clip(Script script, float x, float y, float width, float height) {
        placement.clipLeft = marginX + Math.round(Math.clamp(x, 0, script.width) * scale);
        placement.clipTop = marginY + Math.round(Math.clamp(y, 0, script.height) * scale);
        placement.clipRight =
                Math.min(pass.width, marginX + Math.round(Math.clamp(x + width, 0, script.width) * scale));
        placement.clipBottom =
                Math.min(pass.height, marginY + Math.round(Math.clamp(y + height, 0, script.height) * scale));
    }

    /** The world turns the other way from the camera. */
    private void camera(Script script, float x, float y, float zoom, float rotation) {
        placement.cos = (float) Math.cos(-rotation) * zoom * scale;
        placement.sin = (float) Math.sin(-rotation) * zoom * scale;
        placement.offsetX = marginX + (script.width / 2 * scale - (placement.cos * x - placement.sin * y));
        placement.offsetY = marginY + (script.height / 2 * scale - (placement.sin * x + placement.cos * y));
    }
}
