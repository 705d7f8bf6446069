package dev.revolve.render.plan;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Color;
import dev.revolve.render.drawlist.CheckedDrawList;
import dev.revolve.render.drawlist.CheckedDrawList.Step;
import dev.revolve.render.drawlist.DrawnTarget;
import dev.revolve.render.drawlist.IntList;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.render.resource.TargetTexture;
import dev.revolve.spi.backend.FramePlan;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.support.View;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Makes the plan of a frame: a pass for each target that needs drawing, and one of the checked lists on the screen. Main thread. */
public final class PlanBuilder {
    private final FramePlan plan = new FramePlan();
    private final ResourceRegistry registry;
    private final BatchWriter batches;
    private final Placement placement;
    private final TextBatcher text;
    private final List<TargetTexture> ordered = new ArrayList<>();
    private final List<CheckedDrawList> orderedLists = new ArrayList<>();
    private FramePlan.Pass pass = new FramePlan.Pass();
    private float scale;
    private int marginX;
    private int marginY;

    public int quads;
    public int models;
    public long triangles;

    public PlanBuilder(ResourceRegistry registry) {
        this.registry = registry;
        batches = new BatchWriter(registry, plan);
        placement = batches.placement;
        text = new TextBatcher(registry.images, batches, plan);
    }

    /** {@link #finish} must follow, once the device has what this added to the registry. */
    public void build(List<CheckedDrawList> drawLists, int width, int height, boolean bottomUp) {
        while (!registry.undrawn.isEmpty()) {
            order(registry.undrawn.getFirst());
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
                TargetTexture target = ordered.get(i);
                beginPass(target.slot, target.spec.width(), target.spec.height(), 0, false);
                add(orderedLists.get(i));
            }
            beginPass(FramePlan.SCREEN, width, height, Color.BLACK, bottomUp);
            for (int i = 0; i < drawLists.size(); i++) {
                add(drawLists.get(i));
            }
        } while (text.growToFit());
        text.blocks.addToPlan();
        quads += text.glyphs.count();
        plan.streamBytes += FramePlan.WORLD_BYTES;
    }

    public FramePlan finish() {
        batches.finish();
        triangles = 0;
        for (int i = 0; i < plan.batches.size(); i++) {
            triangles += (long) plan.batches.get(i).indexCount / 3 * plan.batches.get(i).instances;
        }
        return plan;
    }

    /** Says whether the device drew the plan; if not, its targets are still to be drawn. */
    public void done(boolean drawn) {
        if (!drawn) {
            registry.undrawn.addAll(ordered);
        }
        ordered.clear();
        orderedLists.clear();
    }

    /** A target comes after those that it shows. */
    private void order(TargetTexture target) {
        registry.undrawn.remove(target);
        if (target.resident) {
            CheckedDrawList drawList = ((DrawnTarget) target).pictures.latest();
            for (int i = 0; i < registry.undrawn.size(); i++) {
                if (drawList.uses(registry.undrawn.get(i))) {
                    order(registry.undrawn.get(i));
                    i = -1;
                }
            }
            ordered.add(target);
            orderedLists.add(drawList);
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

    private int addSource(IntList words) {
        return words.size == 0 ? 0 : addSource(words.segment(), (long) words.size * Integer.BYTES);
    }

    private void add(CheckedDrawList drawList) {
        if (drawList.cleared) {
            pass.clearColor = Color.rgb(drawList.clearColor);
            plan.batches.truncate(pass.firstBatch);
        }
        int quadsAt = addSource(drawList.quads, (long) drawList.quadCount * DrawList.QUAD_BYTES);
        int itemsAt = addSource(drawList.items);
        int instancesAt = drawList.items.size == 0 ? 0 : addSource(drawList.instances);
        int worldsAt = addSource(drawList.worlds);
        quads += drawList.quadCount;
        models += drawList.items.size / CheckedDrawList.ITEM_WORDS;
        scale = View.scale(drawList.width, drawList.height, pass.width, pass.height);
        marginX = View.margin(drawList.width, scale, pass.width);
        marginY = View.margin(drawList.height, scale, pass.height);
        batches.blend = Blend.ALPHA;
        batches.shading = null;
        clip(drawList, 0, 0, drawList.width, drawList.height);
        camera(drawList, drawList.width / 2, drawList.height / 2, 1, 0);
        batches.stateChanged();
        for (int i = 0; i < drawList.steps.size(); i++) {
            Step step = drawList.steps.get(i);
            switch (step.action) {
                case QUADS ->
                    batches.quads(
                            quadsAt,
                            step.first,
                            step.end - step.first,
                            requireNonNull(step.texture),
                            step.shapes,
                            false);
                case TEXT -> text.add(drawList, step);
                case SPACE -> {
                    for (int draw = step.first; draw < step.end && placement.hasArea(); draw++) {
                        batches.draw(
                                drawList.draws.get(draw),
                                itemsAt,
                                instancesAt,
                                worldsAt + step.world,
                                draw == step.first);
                    }
                }
                case BLEND, SHADER, CLIP, CAMERA -> setState(drawList, step);
            }
        }
        pass.endBatch = plan.batches.size();
    }

    private void setState(CheckedDrawList drawList, Step step) {
        switch (step.action) {
            case BLEND -> batches.blend = step.blend;
            case SHADER -> batches.shading = step.shading;
            case CLIP -> clip(drawList, step.x, step.y, step.extent, step.second);
            default -> camera(drawList, step.x, step.y, step.extent, step.second);
        }
        batches.stateChanged();
    }

    private void clip(CheckedDrawList drawList, float x, float y, float width, float height) {
        placement.clipLeft = marginX + Math.round(Math.clamp(x, 0, drawList.width) * scale);
        placement.clipTop = marginY + Math.round(Math.clamp(y, 0, drawList.height) * scale);
        placement.clipRight =
                Math.min(pass.width, marginX + Math.round(Math.clamp(x + width, 0, drawList.width) * scale));
        placement.clipBottom =
                Math.min(pass.height, marginY + Math.round(Math.clamp(y + height, 0, drawList.height) * scale));
    }

    /** The world turns the other way from the camera. */
    private void camera(CheckedDrawList drawList, float x, float y, float zoom, float rotation) {
        placement.cos = (float) Math.cos(-rotation) * zoom * scale;
        placement.sin = (float) Math.sin(-rotation) * zoom * scale;
        placement.offsetX = marginX + (drawList.width / 2 * scale - (placement.cos * x - placement.sin * y));
        placement.offsetY = marginY + (drawList.height / 2 * scale - (placement.sin * x + placement.cos * y));
    }
}
