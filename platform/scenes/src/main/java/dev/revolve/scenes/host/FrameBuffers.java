package dev.revolve.scenes.host;

import dev.revolve.api.input.InputEvent;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.input.InputState;
import dev.revolve.scenes.input.InputWishes;
import dev.revolve.scenes.lifecycle.SceneMemory;
import dev.revolve.scenes.lifecycle.SceneOutput;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.Renderer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What crosses between the main thread and a scene's in each frame: input one way, and one of two pictures the other. */
final class FrameBuffers implements SceneOutput {
    /** For the scene's thread. */
    final InputState input = new InputState();

    /** For the scene's thread. */
    final List<InputEvent> inbox = new ArrayList<>();

    /** The main thread fills it while the scene may be saving, which reads {@link #input}. */
    private final InputQueue arriving = new InputQueue();

    private final SceneScope scope;
    private final Supplier<SceneMemory> memory;
    private boolean inputArrived;
    private Pictures shown;
    private Pictures drawing;

    FrameBuffers(Renderer renderer, SceneScope scope, Supplier<SceneMemory> memory) {
        this.scope = scope;
        this.memory = memory;
        shown = new Pictures(renderer, scope.assets());
        drawing = new Pictures(renderer, scope.assets());
    }

    @Override
    public void takeInput(InputQueue from) {
        from.moveTo(arriving);
        inputArrived = true;
    }

    /** At the start of a frame. */
    void deliverInput() {
        if (inputArrived) {
            inputArrived = false;
            input.catchUp(arriving.before, inbox);
            for (int i = 0; i < arriving.events.size(); i++) {
                inbox.add(arriving.events.get(i));
            }
            arriving.events.clear();
        }
    }

    List<InputEvent> held() {
        return input.heldAsEvents();
    }

    Pictures drawing() {
        return drawing;
    }

    @Override
    public void flip() {
        Pictures finished = drawing;
        drawing = shown;
        shown = finished;
    }

    @Override
    public boolean opaque() {
        return shown.opaque();
    }

    @Override
    public void addTo(List<Picture> pictures) {
        shown.addTo(pictures);
    }

    @Override
    public InputWishes wishes() {
        return scope.wishes;
    }

    @Override
    public float loadingProgress() {
        return scope.assets().progress();
    }

    @Override
    public SceneMemory memory() {
        return memory.get();
    }

    @Override
    public void setCovered(boolean covered) {
        scope.audio().setCovered(covered);
    }
}
