package dev.revolve.render;

import static dev.revolve.render.CommandCursor.choose;
import static dev.revolve.render.CommandCursor.require;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Shader;
import dev.revolve.render.Script.Action;
import dev.revolve.render.Script.Step;
import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a draw list and turns it into a script, on the thread that drew it, so that a bad one is its author's fault. */
final class CommandReader {
    private static final Blend[] BLENDS = Blend.values();
    private static final Align[] ALIGNS = Align.values();

    private final CommandCursor command = new CommandCursor();
    private final Fingerprint fingerprints = new Fingerprint();
    private final Store store;
    private final Script script;
    private final @Nullable Target target;
    private final QuadRuns runs;
    private @Nullable SpaceReader spaces;
    private float clipAspect;
    private int textBytes;

    CommandReader(Store store, Script script, @Nullable Target target) {
        this.store = store;
        this.script = script;
        this.target = target;
        runs = new QuadRuns(store, script);
    }

    void read(ByteBuffer commands, MemorySegment quads, int quadCount) {
        script.commands = commands;
        script.quads = quads;
        script.quadCount = quadCount;
        clipAspect = script.width / script.height;
        textBytes = 0;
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
            long hash = command.hash();
            fingerprint = Fingerprint.mix(fingerprint + drawn, hash);
            readCommand(hash);
        }
        if (spaces != null) {
            spaces.finish(script.instances.size / SpaceRecorder.WORDS);
        }
        dropWhatWasCleared();
        require(target == null || !script.uses(target), "a render target is drawn into itself");
        script.fingerprint = fingerprints.of(script, fingerprint);
    }

    private void readCommand(long hash) {
        switch (command.op()) {
            case END -> {}
            case CLEAR -> {
                script.clearedSteps = script.steps.size();
                script.cleared = true;
                script.clearColor = command.color();
            }
            case BLEND -> script.add(Action.BLEND).blend = choose(BLENDS, command.mode(), "a blend mode is unknown");
            case CLIP -> {
                Step clip = withValues(Action.CLIP);
                clipAspect = within(clip.x, clip.extent, script.width) / within(clip.y, clip.second, script.height);
            }
            case CAMERA -> withValues(Action.CAMERA);
            case TEXT -> text(hash);
            case SHADER -> script.add(Action.SHADER).shading = command.handle() == 0 ? null : shading();
            case SPACE -> spaces().begin(command, clipAspect);
            case AMBIENT, LIGHT, FOG -> spaces().light(command);
            case SHADING -> spaces().addShading(shading());
        }
    }

    private static float within(float start, float length, float limit) {
        return Math.clamp(start + length, 0, limit) - Math.clamp(start, 0, limit);
    }

    private SpaceReader spaces() {
        if (spaces == null) {
            spaces = new SpaceReader(store, script);
        }
        return spaces;
    }

    /** The state that was set before a clear stays. */
    private void dropWhatWasCleared() {
        for (int i = 0; i < script.clearedSteps; i++) {
            script.steps.get(i).end = script.steps.get(i).first;
        }
    }

    private void text(long hash) {
        textBytes += command.payloadBytes();
        require(textBytes <= DrawList.MAX_TEXT_BYTES, "it holds more than the limit of 1 MiB of text");
        Step step = withValues(Action.TEXT);
        step.color = command.color();
        Align align = choose(ALIGNS, command.mode(), "a text's alignment is unknown");
        LoadedFont font = store.fonts.find(command.handle());
        require(font != null, "a text uses a font that was freed or never loaded");
        if (step.align != align || !Objects.equals(step.font, font)) {
            step.align = align;
            step.font = font;
        }
        step.first = command.payloadStart();
        step.end = step.first + command.payloadBytes();
        step.hash = hash;
    }

    private Script.Shading shading() {
        Script.Shading shading = script.shadings.add();
        shading.shader = store.shaders.find(command.handle());
        require(shading.shader != null, "it uses a shader that was freed or never loaded");
        int count = command.payloadBytes() / Float.BYTES;
        require(count <= Shader.MAX_VALUES, "a shader is given more than the limit of 16 values");
        for (int i = 0; i < Shader.MAX_VALUES; i++) {
            shading.values[i] = i < count ? Float.floatToRawIntBits(command.payload(i)) : 0;
        }
        return shading;
    }

    private Step withValues(Action action) {
        Step step = script.add(action);
        step.x = command.value(0);
        step.y = command.value(1);
        step.extent = command.value(2);
        step.second = command.value(3);
        return step;
    }
}
