package dev.revolve.render.drawlist;

import static dev.revolve.render.drawlist.CommandCursor.choose;
import static dev.revolve.render.drawlist.CommandCursor.require;

import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Shader;
import dev.revolve.render.drawlist.CheckedDrawList.Action;
import dev.revolve.render.drawlist.CheckedDrawList.Step;
import dev.revolve.render.resource.ResourceRegistry;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Checks a draw list and turns it into a checked list, on the thread that drew it, so that a bad one is its author's fault. */
final class CommandReader {
    private static final Blend[] BLENDS = Blend.values();

    private final CommandCursor command = new CommandCursor();
    private final Fingerprint fingerprints = new Fingerprint();
    private final ResourceRegistry registry;
    private final CheckedDrawList drawList;
    private final TextReader texts;
    private final QuadRuns runs;
    private @Nullable SpaceReader spaces;
    private float clipAspect;

    CommandReader(ResourceRegistry registry, CheckedDrawList drawList) {
        this.registry = registry;
        this.drawList = drawList;
        texts = new TextReader(registry.fonts, drawList);
        runs = new QuadRuns(registry, drawList);
    }

    void read(ByteBuffer commands, MemorySegment quads, int quadCount) {

        drawList.quads = quads;
        drawList.quadCount = quadCount;
        clipAspect = drawList.width / drawList.height;
        texts.reset();
        if (spaces != null) {
            spaces.reset();
        }
        long fingerprint = 0;
        int drawn = 0;
        for (command.start(commands); command.advance(); drawn = command.quadCount()) {
            require(
                    command.quadCount() >= drawn && command.quadCount() <= quadCount,
                    "a command refers to quads that are not there");
            runs.add(drawn, command.quadCount(), command.signature());
            fingerprint = Fingerprint.mix(fingerprint + drawn, readCommand(commands));
        }
        if (spaces != null) {
            spaces.finish(drawList.instances.size / SpaceRecorder.WORDS);
        }
        dropWhatWasCleared();

        drawList.fingerprint = fingerprints.of(drawList, fingerprint);
    }

    /** Returns the hash of what it draws. */
    private long readCommand(ByteBuffer commands) {
        long hash = command.hash();
        switch (command.op()) {
            case END -> {}
            case CLEAR -> {
                drawList.clearedSteps = drawList.steps.size();
                drawList.cleared = true;
                drawList.clearColor = command.color();
            }
            case BLEND -> drawList.add(Action.BLEND).blend = choose(BLENDS, command.mode(), "a blend mode is unknown");
            case CLIP -> {
                Step clip = withValues(Action.CLIP);
                clipAspect = within(clip.x, clip.extent, drawList.width) / within(clip.y, clip.second, drawList.height);
            }
            case CAMERA -> withValues(Action.CAMERA);
            case TEXT -> {
                Step text = withValues(Action.TEXT);
                text.hash = hash;
                texts.read(command, commands, text);
                hash = text.hash;
            }
            case SHADER -> drawList.add(Action.SHADER).shading = command.handle() == 0 ? null : shading();
            case SPACE -> spaces().begin(command, clipAspect);
            case AMBIENT, LIGHT, FOG -> spaces().light(command);
            case SHADING -> spaces().addShading(shading());
        }
        return hash;
    }

    long bytes() {
        return texts.bytes();
    }

    private static float within(float start, float length, float limit) {
        return Math.clamp(start + length, 0, limit) - Math.clamp(start, 0, limit);
    }

    private SpaceReader spaces() {
        if (spaces == null) {
            spaces = new SpaceReader(registry, drawList);
        }
        return spaces;
    }

    /** The state that was set before a clear stays. */
    private void dropWhatWasCleared() {
        for (int i = 0; i < drawList.clearedSteps; i++) {
            drawList.steps.get(i).end = drawList.steps.get(i).first;
        }
    }

    private CheckedDrawList.Shading shading() {
        CheckedDrawList.Shading shading = drawList.shadings.add();
        shading.shader = registry.shaders.find(command.handle());
        require(shading.shader != null, "it uses a shader that was freed or never loaded");
        int count = command.payloadBytes() / Float.BYTES;
        require(count <= Shader.MAX_VALUES, "a shader is given more than the limit of 16 values");
        for (int i = 0; i < Shader.MAX_VALUES; i++) {
            shading.values[i] = i < count ? Float.floatToRawIntBits(command.payload(i)) : 0;
        }
        return shading;
    }

    private Step withValues(Action action) {
        Step step = drawList.add(action);
        step.x = command.value(0);
        step.y = command.value(1);
        step.extent = command.value(2);
        step.second = command.value(3);
        return step;
    }
}
