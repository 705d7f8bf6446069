package dev.revolve.scenes;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The effects of one instance of a scene, which wait until it is on the stage and stop once it has been replaced. */
final class HeldBack {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean live;

    void run(Runnable effect) {
        synchronized (this) {
            if (!live) {
                waiting.add(effect);
                return;
            }
        }
        effect.run();
    }

    /** Lets them out, in order. */
    void goLive(Consumer<RuntimeException> onFailure) {
        for (Runnable effect = next(); effect != null; effect = next()) {
            try {
                effect.run();
            } catch (RuntimeException e) {
                onFailure.accept(e);
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        live = waiting.isEmpty();
        return waiting.poll();
    }

    synchronized void mute() {
        live = false;
    }
}
