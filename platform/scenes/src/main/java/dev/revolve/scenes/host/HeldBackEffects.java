package dev.revolve.scenes.host;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one instance of a scene does beside its data, such as sounds, which waits until it is on the stage. */
final class HeldBackEffects {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean live;
    private boolean dropped;

    void run(Runnable effect) {
        synchronized (this) {
            if (!live) {
                if (!dropped) {
                    waiting.add(effect);
                }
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

    /** It will never be on the stage, or is there no longer. */
    synchronized void drop() {
        live = false;
        dropped = true;
        waiting.clear();
    }
}
