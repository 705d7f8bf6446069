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
import dev.revolve.spi.render.DrawList.Op;
import dev.revolve.spi.render.ForeignCanvas;
import dev.revolve.spi.render.ForeignList;
import dev.revolve.spi.render.Picture;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The canvas of every scene, layer and target, and the picture that it records. */
public final class CanvasRecorder implements ForeignCanvas, Picture {
    private static final float UNCLIPPED = 1e9f;

    private final QuadBuffer quads = new QuadBuffer();
    private final CommandBuffer commands = new CommandBuffer();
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
            commands.clear();
            space.clear();
            foreignQuads = null;
            painter.accept(this);
        } while (foreignQuads == null && Boolean.logicalOr(quads.growToFit(), space.growToFit()));
        if (foreignQuads == null) {
            command(Op.END, 0, 0, 0).values(0, 0, 0, 0);
            reader.read(commands.finish(), quads.segment(), quads.count());
        } else {
            reader.read(commands.finish(), foreignQuads, foreignCount);
        }
    }

    @Override
    public void adopt(ForeignList list) {
        commands.copyOf(list.commands, list.commandBytes);
        commands.add(Op.END, list.quadCount, list.signature, 0, 0, 0).values(0, 0, 0, 0);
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
        command(Op.TEXT, color, Align.LEFT.ordinal(), DrawList.DEFAULT_FONT)
                .values(x, y, size, 0)
                .text(text);
    }

    @Override
    public void text(Font font, CharSequence text, float x, float y, float size, int color, Align align) {
        paragraph(font, text, x, y, 0, size, color, align);
    }

    @Override
    public void paragraph(
            Font font, CharSequence text, float x, float y, float width, float size, int color, Align align) {
        command(Op.TEXT, color, align.ordinal(), ((LoadedFont) font).handle())
                .values(x, y, size, width)
                .text(text);
    }

    @Override
    public void clear(int color) {
        command(Op.CLEAR, color, 0, 0).values(0, 0, 0, 0);
    }

    @Override
    public void blend(Blend blend) {
        command(Op.BLEND, 0, blend.ordinal(), 0).values(0, 0, 0, 0);
    }

    @Override
    public void clip(float x, float y, float width, float height) {
        command(Op.CLIP, 0, 0, 0).values(x, y, width, height);
    }

    @Override
    public void resetClip() {
        clip(0, 0, UNCLIPPED, UNCLIPPED);
    }

    @Override
    public void camera(float x, float y, float zoom, float rotation) {
        command(Op.CAMERA, 0, 0, 0).values(x, y, zoom, rotation);
    }

    @Override
    public void shader(Shader shader, float... values) {
        shading(Op.SHADER, shader, values);
    }

    @Override
    public void resetShader() {
        command(Op.SHADER, 0, 0, 0).values(0, 0, 0, 0);
    }

    @Override
    public Space space(Camera camera) {
        return space.begin(camera);
    }

    void shading(Op op, Shader shader, float[] values) {
        command(op, 0, 0, ((LoadedShader) shader).slot).values(0, 0, 0, 0);
        for (float value : values) {
            commands.payload(value);
        }
    }

    CommandBuffer command(Op op, int color, int mode, int handle) {
        return commands.add(op, quads.count(), quads.takeSignature(), color, mode, handle);
    }
}
