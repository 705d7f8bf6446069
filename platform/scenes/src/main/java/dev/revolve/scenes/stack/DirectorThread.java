package dev.revolve.scenes.stack;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.scenes.lifecycle.Activity;
import dev.revolve.scenes.lifecycle.Scheduler;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** The one thread that changes the stack, and the holds that keep it from following the bundles for a while. */
public final class DirectorThread {
    private final Scheduler scheduler;
    private final Scheduler.Worker worker;
    private final Activity activity;
    private final Faults faults;
    private volatile boolean closed;

    DirectorThread(Scheduler scheduler, Activity activity, Faults faults) {
        this.scheduler = scheduler;
        this.activity = activity;
        this.faults = faults;
        worker = scheduler.newWorker("revolve-director");
    }

    /** Queues a task. A failure is reported as a fault of the platform. */
    public void post(Runnable task) {
        var _ = submit(task).exceptionally(failure -> {
            if (!closed) {
                String cause = "the scene manager failed with " + failure;
                faults.report(new FaultException(
                        Fault.of("dev.revolve.scenes", cause, "Please report it, with the log in the home."), failure));
            }
            return false;
        });
    }

    /** Runs a task and waits for it. */
    public void run(Runnable task) {
        scheduler.await(submit(task));
    }

    synchronized CompletableFuture<Boolean> submit(Runnable task) {
        if (closed) {
            return CompletableFuture.failedFuture(stopped());
        }
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        Registration changing = activity.begin();
        worker.post(() -> {
            try (changing) {
                try {
                    if (closed) {
                        throw stopped();
                    }
                    task.run();
                    done.complete(true);
                } catch (RuntimeException | Error e) {
                    done.completeExceptionally(e);
                }
            }
        });
        return done;
    }

    static UserException stopped() {
        return new UserException("The scene manager has stopped.");
    }

    boolean isClosed() {
        return closed;
    }

    /** Drops the tasks that wait. The result completes after the one that is running, and then {@code last}. */
    synchronized Future<?> close(Runnable last) {
        closed = true;
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        worker.finish(() -> {
            try {
                last.run();
            } finally {
                done.complete(true);
            }
        });
        return done;
    }
}
