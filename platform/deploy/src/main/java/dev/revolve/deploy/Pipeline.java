package dev.revolve.deploy;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The one thread on which bundles change. After each job the list is saved and the store pruned. */
final class Pipeline implements Executor {
    private static final Duration SWEEP_DELAY = Duration.ofSeconds(1);

    private final ScheduledExecutorService thread = Threads.executor("revolve-deploy");
    private final Workshop shop;

    Pipeline(Workshop shop) {
        this.shop = shop;
        execute(() -> {});
    }

    /** For a command: a fault is recorded, and thrown on for the command to print. */
    <T> T call(Supplier<T> job) {
        try {
            return Threads.await(thread.submit(() -> locked(job)));
        } catch (FaultException e) {
            throw shop.faults.record(e);
        } catch (RejectedExecutionException e) {
            throw new UserException("The deploy bundle has stopped.", e);
        }
    }

    /** For a job that nobody waits for: a failure is reported. */
    @Override
    public void execute(Runnable job) {
        var _ = submit(job);
    }

    CompletableFuture<?> submit(Runnable job) {
        Runnable reporting = () -> {
            try {
                locked(() -> {
                    job.run();
                    return true;
                });
            } catch (RuntimeException e) {
                shop.report(e);
            }
        };
        try {
            return CompletableFuture.runAsync(reporting, thread);
        } catch (RejectedExecutionException e) {
            // It may hold a hand-over open, so it must still run.
            return CompletableFuture.runAsync(reporting, task -> Threads.start("revolve-deploy", task));
        }
    }

    /** The lock is shared with the next version of this bundle, which starts while a job of this one runs. */
    <T> T locked(Supplier<T> job) {
        shop.lock.lock();
        boolean booted = false;
        try {
            booted = shop.ledger.refresh();
            shop.stopwatch.start();
            T result = job.get();
            booted |= !shop.inventory().equals(Inventory.EMPTY);
            return result;
        } finally {
            try {
                if (booted) {
                    shop.save();
                    scheduleSweep();
                }
            } finally {
                shop.lock.unlock();
            }
        }
    }

    private void scheduleSweep() {
        Set<Long> retired = Set.copyOf(shop.leaving);
        if (!retired.isEmpty() && !thread.isShutdown()) {
            var _ = thread.schedule(() -> execute(() -> sweep(retired)), SWEEP_DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Uninstalls replaced platform bundles, once the command that replaced them has had time to leave their code. */
    private void sweep(Set<Long> retired) {
        shop.lifecycle.remove(retired.stream()
                .flatMap(id -> Stream.ofNullable(shop.system.getBundle(id)))
                .toList());
        shop.lifecycle.purge();
        shop.leaving.removeAll(retired);
    }

    /** The job that is running goes on: it may be the one that replaces this bundle. */
    void close() {
        thread.shutdown();
    }
}
