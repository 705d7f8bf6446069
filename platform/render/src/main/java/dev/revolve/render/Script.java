package dev.revolve.render;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Shader;
import dev.revolve.spi.backend.Pool;
import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A draw list once it has been checked: steps that the main thread can follow without a doubt. */
final class Script {
    enum Action {
        QUADS,
        TEXT,
        BLEND,
        CLIP,
        CAMERA,
        SHADER,
        SPACE
    }

    /** Each action uses the fields that its command has in {@link DrawList}. */
    static final class Step {
        Action action = Action.QUADS;

        /** A range of quads, of the commands' bytes for a text, or of draws for a space. */
        int first;

        int end;

        @Nullable
        GpuTexture texture;

        boolean shapes;
        int color;
        Blend blend = Blend.ALPHA;
        Align align = Align.LEFT;

        @Nullable
        LoadedFont font;

        @Nullable
        Shading shading;

        float x;
        float y;

        /** A clip's width, a camera's zoom or a text's size. */
        float extent;

        /** A clip's height, a camera's rotation or the width that a text wraps at. */
        float second;

        /** A space's place in the worlds, in bytes. */
        int world;

        /** Of its command and payload. */
        long hash;
    }

    /** A scene's shader, with the bits of its values. */
    static final class Shading {
        final int[] values = new int[Shader.MAX_VALUES];

        @Nullable
        LoadedShader shader;
    }

    /** Some items, which are instances of one range of a mesh. */
    static final class Draw {
        static final int BLENDING = 7;
        static final int TESTS_DEPTH = 8;
        static final int WRITES_DEPTH = 16;
        static final int CULLS_BACK = 32;
        static final int MIRRORED = 64;
        static final int HAS_HOLES = 128;

        @Nullable
        Geometry mesh;

        @Nullable
        GpuTexture texture;

        @Nullable
        Shading shading;

        int state;
        int firstIndex;
        int indexCount;
        int baseVertex;
        int firstItem;
        int items;
    }

    final Pool<Step> steps = new Pool<>(Step::new);
    final Pool<Draw> draws = new Pool<>(Draw::new);
    final Pool<Shading> shadings = new Pool<>(Shading::new);
    final Words instances = new Words();
    final Words items = new Words();
    final Words worlds = new Words();

    float width = 1;
    float height = 1;
    boolean cleared;
    int clearedSteps;
    int clearColor;
    MemorySegment quads = MemorySegment.NULL;
    int quadCount;
    ByteBuffer commands = ByteBuffer.allocate(0);

    /** Equal for scripts that look the same. */
    long fingerprint;

    void begin(float viewWidth, float viewHeight) {
        // What is pooled must not keep the memory of resources that have been freed.
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).texture = null;
        }
        for (int i = 0; i < draws.size(); i++) {
            draws.get(i).mesh = null;
            draws.get(i).texture = null;
        }
        steps.clear();
        draws.clear();
        shadings.clear();
        items.size = 0;
        worlds.size = 0;
        width = viewWidth;
        height = viewHeight;
        cleared = false;
        clearedSteps = 0;
        quadCount = 0;
    }

    Step add(Action action) {
        Step step = steps.add();
        // Most frames are like the last, and the collector makes storing a reference cost more than comparing it.
        if (step.action != action) {
            step.action = action;
        }
        return step;
    }

    /** A draw in a group's state, with no items yet. */
    Draw addDraw(Draw group, int firstItem) {
        Draw draw = draws.add();
        draw.mesh = group.mesh;
        draw.texture = group.texture;
        draw.shading = group.shading;
        draw.state = group.state;
        draw.firstIndex = group.firstIndex;
        draw.indexCount = group.indexCount;
        draw.baseVertex = 0;
        draw.firstItem = firstItem;
        draw.items = 0;
        return draw;
    }

    boolean uses(GpuTexture texture) {
        boolean found = false;
        for (int i = 0; i < steps.size(); i++) {
            found |= texture.equals(steps.get(i).texture);
        }
        for (int i = 0; i < draws.size(); i++) {
            found |= texture.equals(draws.get(i).texture);
        }
        return found;
    }
}
