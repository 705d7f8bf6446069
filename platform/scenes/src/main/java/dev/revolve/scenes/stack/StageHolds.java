package dev.revolve.scenes.stack;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.scenes.lifecycle.Activity;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Has the stack follow the scenes that there are, but not while bundles are changing. For any thread, except where it says. */
final class StageHolds {
    private final DirectorThread thread;
    private final Activity activity;
    private final Runnable catchUp;
    private final AtomicInteger holds = new AtomicInteger();
    private final AtomicBoolean queued = new AtomicBoolean();
    private final List<Runnable> waiting = new ArrayList<>();

    StageHolds(DirectorThread thread, Activity activity, Runnable catchUp) {
        this.thread = thread;
        this.activity = activity;
        this.catchUp = catchUp;
    }

    /** Keeps the stage as it is until the result is closed. */
    Registration hold() {
        holds.incrementAndGet();
        AtomicBoolean released = new AtomicBoolean();
        return () -> {
            if (released.compareAndSet(false, true)) {
                holds.decrementAndGet();
                catchUpSoon();
            }
        };
    }

    /** As {@link #hold}, but the stage counts as changing meanwhile, and the director then runs the task. */
    Registration holdUntilThen(Runnable task) {
        Registration hold = hold();
        Registration changing = activity.begin();
        return () -> {
            hold.close();
            thread.post(task);
            changing.close();
        };
    }

    boolean any() {
        return holds.get() > 0;
    }

    /** On the director's thread: runs a task once the stack has caught up. */
    void afterwards(Runnable task) {
        waiting.add(task);
    }

    void catchUpSoon() {
        if (queued.compareAndSet(false, true)) {
            thread.post(() -> {
                queued.set(false);
                if (!any()) {
                    catchUp.run();
                    waiting.forEach(thread::post);
                    waiting.clear();
                }
            });
        }
    }
}
