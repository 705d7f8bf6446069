package dev.revolve.scenes.lifecycle;

import dev.revolve.launcher.spi.Registration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;

/** Counts the changes of the stage that have begun and are not over, wherever they go on. Safe on any thread. */
public final class Activity {
    private final Runnable onIdle;
    private int open;
    private CompletableFuture<Boolean> idle = CompletableFuture.completedFuture(true);

    public Activity(Runnable onIdle) {
        this.onIdle = onIdle;
    }

    /** Counts one until the result is closed. */
    public synchronized Registration begin() {
        if (open++ == 0) {
            idle = new CompletableFuture<>();
        }
        AtomicBoolean done = new AtomicBoolean();
        return () -> {
            if (done.compareAndSet(false, true)) {
                finish();
            }
        };
    }

    private synchronized void finish() {
        if (--open == 0) {
            idle.complete(true);
            onIdle.run();
        }
    }

    public synchronized boolean busy() {
        return open > 0;
    }

    /** Completes when there next is none. */
    public synchronized Future<?> idle() {
        return idle;
    }
}
