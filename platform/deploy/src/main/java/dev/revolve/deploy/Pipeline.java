package dev.revolve.deploy;

import dev.revolve.deploy.felix.Failures;
import dev.revolve.deploy.felix.InstalledBundles;
import dev.revolve.deploy.inventory.Inventory;
import dev.revolve.deploy.inventory.InventoryFile;
import dev.revolve.deploy.inventory.Store;
import dev.revolve.deploy.transaction.Stopwatch;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.spi.RetainedState;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;

/** The one thread on which bundles change. After each job the list is saved and the store pruned. */
final class Pipeline implements Executor {
    private static final RetainedKey<ReentrantLock> LOCK = RetainedKey.of(Pipeline.class, "lock");
    private static final Duration SWEEP_DELAY = Duration.ofSeconds(1);

    private final ScheduledExecutorService thread = Threads.executor("revolve-deploy");
    private final InstalledBundles bundles;
    private final InventoryFile list;
    private final Store store;
    private final Stopwatch stopwatch;
    private final Faults faults;

    /** Shared with the next version of this bundle, which starts while a job of this one runs. */
    private final ReentrantLock lock;

    private boolean listUnwritable;

    Pipeline(
            RetainedState retained,
            InstalledBundles bundles,
            InventoryFile list,
            Store store,
            Stopwatch stopwatch,
            Faults faults) {
        this.bundles = bundles;
        this.list = list;
        this.store = store;
        this.stopwatch = stopwatch;
        this.faults = faults;
        lock = retained.get(LOCK, () -> new ReentrantLock(true));
        execute(() -> {});
    }

    /** For a command: a fault is recorded, and thrown on for the command to print. */
    <T> T call(Supplier<T> job) {
        try {
            return Threads.await(thread.submit(() -> locked(job)));
        } catch (FaultException e) {
            throw faults.record(e);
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
                faults.report(Failures.asFault(e));
            }
        };
        try {
            return CompletableFuture.runAsync(reporting, thread);
        } catch (RejectedExecutionException e) {
            // It may hold a hand-over open, so it must still run.
            return CompletableFuture.runAsync(reporting, task -> Threads.start("revolve-deploy", task));
        }
    }

    /** Runs on the calling thread, and leaves the saving of the list to the next job, so that nothing waits for that. */
    void atStart(Runnable job) {
        lock.lock();
        try {
            job.run();
        } finally {
            lock.unlock();
        }
    }

    private <T> T locked(Supplier<T> job) {
        lock.lock();
        boolean booted = false;
        try {
            booted = list.refresh();
            stopwatch.start();
            T result = job.get();
            booted |= !list.inventory().equals(Inventory.EMPTY);
            return result;
        } finally {
            try {
                if (booted) {
                    save();
                    scheduleSweep();
                }
            } finally {
                lock.unlock();
            }
        }
    }

    /** No jar is deleted while the list on the disk may name it. */
    private void save() {
        try {
            list.save();
            listUnwritable = false;
            store.prune(list.inventory());
        } catch (UserException e) {
            // Each later job tries again, and must not fail for it.
            if (!listUnwritable) {
                faults.report(Failures.asFault(e));
            }
            listUnwritable = true;
        }
    }

    /** Uninstalls replaced platform bundles, once the command that replaced them has had time to leave their code. */
    private void scheduleSweep() {
        List<Bundle> retired = bundles.leaving();
        if (!retired.isEmpty() && !thread.isShutdown()) {
            var _ = thread.schedule(
                    () -> execute(() -> bundles.remove(retired)), SWEEP_DELAY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** The job that is running goes on: it may be the one that replaces this bundle. */
    void close() {
        thread.shutdown();
    }
}
