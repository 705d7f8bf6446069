package dev.revolve.render.drawlist;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Camera;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Shader;
import dev.revolve.api.graphics.Space;
import dev.revolve.render.resource.ImageRegion;
import dev.revolve.render.resource.LoadedShader;
import dev.revolve.render.resource.Owner;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.render.text.LoadedFont;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.ForeignCanvas;
import dev.revolve.spi.render.ForeignList;
import dev.revolve.spi.render.Picture;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The canvas of every scene, layer and target, and the picture that it records. */
public final class CanvasRecorder implements ForeignCanvas, Picture {
    private static final float[] NO_VALUES = {};
    private static final float UNCLIPPED = 1e9f;

    private final QuadBuffer quads = new QuadBuffer();
    final CommandBuffer commands = new CommandBuffer(quads);
    private final CheckedDrawList drawList;
    private final SpaceRecorder space;
    private final CommandReader reader;
    private @Nullable MemorySegment foreignQuads;
    private int foreignCount;

    /** @param owner who answers for what is drawn, unless it is the platform */
    public CanvasRecorder(ResourceRegistry registry, @Nullable Owner owner) {
        drawList = new CheckedDrawList(owner);
        space = new SpaceRecorder(this, drawList.instances);
        reader = new CommandReader(registry, drawList);
    }

    @Override
    public void record(float width, float height, Consumer<Canvas> painter) {
        drawList.begin(width, height);
        do {
            quads.clear();
            commands.reset();
            space.clear();
            foreignQuads = null;
            painter.accept(this);
        } while (foreignQuads == null && Boolean.logicalOr(quads.growToFit(), space.growToFit()));
        if (foreignQuads == null) {
            commands.end(quads.count(), quads.takeSignature());
            reader.read(commands.finish(), quads.segment(), quads.count());
        } else {
            reader.read(commands.finish(), foreignQuads, foreignCount);
        }
    }

    @Override
    public void adopt(ForeignList list) {
        commands.copyOf(list.commands, list.commandBytes);
        commands.end(list.quadCount, list.signature);
        foreignQuads = list.quads;
        foreignCount = list.quadCount;
        drawList.instances.reserve(DrawList.instanceCapacityFor(list.instanceCount) * SpaceRecorder.WORDS);
        drawList.instances.size = list.instanceCount * SpaceRecorder.WORDS;
        MemorySegment.copy(
                list.instances,
                0,
                drawList.instances.segment(),
                0,
                (long) list.instanceCount * DrawList.INSTANCE_BYTES);
    }

    public CheckedDrawList drawList() {
        return drawList;
    }

    /** Those that were recorded last, as native code would have written them. */
    public ByteBuffer commands() {
        return commands.finish();
    }

    /** About how much of the heap its buffers have grown to. */
    long bytes() {
        // A command becomes a step, which is larger.
        return quads.segment().byteSize()
                + 3L * commands.capacity()
                + drawList.glyphs.bytes()
                + reader.bytes()
                + drawList.instances.segment().byteSize()
                + drawList.items.segment().byteSize()
                + drawList.worlds.segment().byteSize();
    }

    @Override
    public boolean opaque() {
        return drawList.cleared;
    }

    @Override
    public float width() {
        return drawList.width;
    }

    @Override
    public float height() {
        return drawList.height;
    }

    @Override
    public void sprite(Image image, float x, float y, float width, float height, int tint, float rotation) {
        quads.addSprite((ImageRegion) image, x, y, width, height, tint, DrawList.turn(rotation));
    }

    @Override
    public void box(float x, float y, float width, float height, float radius, float outline, int color, float angle) {
        quads.addShape(x, y, width, height, radius, outline, color, DrawList.turn(angle));
    }

    @Override
    public void text(CharSequence text, float x, float y, float size, int color) {
        commands.text(color, Align.LEFT.ordinal(), DrawList.DEFAULT_FONT, x, y, size, 0, text);
    }

    @Override
    public void text(Font font, CharSequence text, float x, float y, float size, int color, Align align) {
        paragraph(font, text, x, y, 0, size, color, align);
    }

    @Override
    public void paragraph(
            Font font, CharSequence text, float x, float y, float width, float size, int color, Align align) {
        commands.text(color, align.ordinal(), ((LoadedFont) font).handle(), x, y, size, width, text);
    }

    @Override
    public void clear(int color) {
        commands.clear(color);
    }

    @Override
    public void blend(Blend blend) {
        commands.blend(blend.ordinal());
    }

    @Override
    public void clip(float x, float y, float width, float height) {
        commands.clip(x, y, width, height);
    }

    @Override
    public void resetClip() {
        clip(0, 0, UNCLIPPED, UNCLIPPED);
    }

    @Override
    public void camera(float x, float y, float zoom, float rotation) {
        commands.camera(x, y, zoom, rotation);
    }

    @Override
    public void shader(Shader shader, float... values) {
        commands.shader(((LoadedShader) shader).slot, values);
    }

    @Override
    public void resetShader() {
        commands.shader(0, NO_VALUES);
    }

    @Override
    public Space space(Camera camera) {
        return space.begin(camera);
    }
}
