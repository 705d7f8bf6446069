package dev.revolve.scenes.frame;

import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.support.Threads;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.scenes.recording.TapeDeck;
import dev.revolve.scenes.stack.Presenter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the director's calls to the main thread. */
public final class FramePresenter implements Presenter {
    private final MainThread mainThread;
    private final FrameLoop loop;
    private final Overlays overlays;
    private final TapeDeck deck;

    public FramePresenter(MainThread mainThread, FrameLoop loop, Overlays overlays, TapeDeck deck) {
        this.mainThread = mainThread;
        this.loop = loop;
        this.overlays = overlays;
        this.deck = deck;
    }

    @Override
    public InputQueue pause(boolean keepInput) {
        return mainThread.call(() -> {
            loop.pause(keepInput);
            return loop.held();
        });
    }

    @Override
    public void fadeOut(float seconds) {
        Threads.await(mainThread.call(() -> {
            loop.pause(false);
            // A cut has no black between its two pictures.
            return overlays.fadeTo(seconds > 0 ? 1 : 0, seconds);
        }));
    }

    @Override
    public void show(List<SceneInstance> instances, boolean keepInput) {
        mainThread.run(() -> loop.show(instances, keepInput));
    }

    @Override
    public void fadeIn(List<SceneInstance> instances, float seconds) {
        // In one task, or a headless run would depend on how many frames came between the two.
        mainThread.run(() -> {
            var _ = overlays.fadeTo(0, seconds);
            loop.show(instances, false);
        });
    }

    @Override
    public void setLoading(@Nullable SceneInstance instance) {
        mainThread.execute(() -> overlays.setLoading(instance));
    }

    @Override
    public void setNotice(String text) {
        mainThread.execute(() -> overlays.setNotice(text));
    }

    @Override
    public void setEmptyText(String text) {
        mainThread.execute(() -> overlays.setEmptyText(text));
    }

    @Override
    public void interruptTape(String why) {
        mainThread.execute(() -> deck.interrupt(why));
    }

    @Override
    public void went(String id, Values arguments) {
        mainThread.execute(() -> deck.went(id, arguments));
    }
}
