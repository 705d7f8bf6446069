package dev.revolve.scenes;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The director's thread, and a count of the work that is still to come on it or elsewhere. */
final class Agenda {
    private final ScheduledExecutorService thread = Threads.executor("revolve-director");
    private final Services services;
    private int open;

    Agenda(Services services) {
        this.services = services;
    }

    /** Queues a task. A failure is reported as a fault of the platform. */
    void post(Runnable task) {
        Registration work = expect();
        try {
            thread.execute(() -> {
                try (work) {
                    task.run();
                } catch (RuntimeException | Error e) {
                    if (!thread.isShutdown()) {
                        String cause = "the scene manager failed with " + e;
                        services.faults()
                                .report(new FaultException(
                                        Fault.of(
                                                "dev.revolve.scenes",
                                                cause,
                                                "Please report it, with the log in the home."),
                                        e));
                    }
                }
            });
        } catch (RejectedExecutionException e) {
            work.close();
        }
    }

    /** Runs a task on the director's thread and waits for it. */
    void run(Runnable task) {
        try (Registration work = expect()) {
            Threads.await(thread.submit(task));
        } catch (RejectedExecutionException | CancellationException e) {
            throw new UserException("The scene manager has stopped.", e);
        }
    }

    /** Counts work that goes on elsewhere, until the result is closed. */
    synchronized Registration expect() {
        open++;
        AtomicBoolean done = new AtomicBoolean();
        return () -> {
            if (done.compareAndSet(false, true)) {
                finish();
            }
        };
    }

    private synchronized void finish() {
        if (--open == 0) {
            notifyAll();
            services.mainThread().wake();
        }
    }

    synchronized boolean busy() {
        return open > 0;
    }

    synchronized void awaitIdle() {
        try {
            while (open > 0 && !thread.isShutdown()) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new UserException("Interrupted.", e);
        }
    }

    /** Ends the task that is running, and drops the rest. */
    void close() {
        thread.shutdownNow().forEach(task -> ((Future<?>) task).cancel(false));
        synchronized (this) {
            notifyAll();
        }
        try {
            boolean _ = thread.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
