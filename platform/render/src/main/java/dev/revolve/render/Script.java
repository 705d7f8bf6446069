package dev.revolve.render;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.spi.backend.Pool;
import java.lang.foreign.MemorySegment;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/** A draw list once it has been checked: steps that the main thread can follow without a doubt. */
final class Script {
    enum Action {
        QUADS,
        TEXT,
        BLEND,
        CLIP,
        CAMERA
    }

    /** Each action uses the fields that its command has in {@link DrawList}. */
    static final class Step {
        Action action = Action.QUADS;

        /** A range of quads, or of {@link #text}. */
        int first;

        int end;
        int texture;
        boolean shapes;
        int color;
        Blend blend = Blend.ALPHA;
        Align align = Align.LEFT;

        @Nullable
        LoadedFont font;

        float x;
        float y;

        /** A clip's width, a camera's zoom or a text's size. */
        float extent;

        /** A clip's height or a camera's rotation. */
        float second;
    }

    final Pool<Step> steps = new Pool<>(Step::new);
    float width = 1;
    float height = 1;
    boolean cleared;
    int clearedSteps;
    int clearColor;
    MemorySegment quads = MemorySegment.NULL;
    int quadCount;
    CharBuffer text = CharBuffer.allocate(256);

    /** Equal for scripts that look the same. */
    long fingerprint;

    void begin(float viewWidth, float viewHeight) {
        steps.clear();
        text.clear();
        width = viewWidth;
        height = viewHeight;
        cleared = false;
        clearedSteps = 0;
        quadCount = 0;
    }

    Step add(Action action) {
        Step step = steps.add();
        step.action = action;
        return step;
    }
}
