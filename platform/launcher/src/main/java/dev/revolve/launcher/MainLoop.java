package dev.revolve.launcher;

import dev.revolve.launcher.spi.MainThreadControl;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lends the thread that made it to tasks and to the newest driver. */
final class MainLoop implements MainThreadControl {
    private static final long SLOW_STEP_NANOS = 30_000_000;
    private static final long FIRST_WAIT_NANOS = 400_000;
    private static final long NEXT_WAIT_NANOS = 2_000_000;
    private static final int TASKS_AT_ONCE = 1000;

    private final Thread thread = Thread.currentThread();
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Deque<Runnable> drivers = new ArrayDeque<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Set<FutureTask<?>> awaited = ConcurrentHashMap.newKeySet();
    private volatile boolean finished;
    private volatile boolean abandoned;

    /** Returns after {@link #finish}. A driver that throws is dropped, unless the heap was full, which is seldom its own doing. */
    void serve(Consumer<Throwable> onFailure) {
        Runnable step = this::step;
        while (!finished) {
            try {
                if (abandoned) {
                    LockSupport.parkNanos(NEXT_WAIT_NANOS);
                } else {
                    Threads.outlastFullHeap(step);
                }
            } catch (RuntimeException | Error e) {
                drivers.pollLast();
                onFailure.accept(e);
            }
        }
        ended.countDown();
    }

    private void step() {
        runTasks();
        // A task that content submitted may have left the flag set, which would turn parking into spinning.
        Thread.interrupted();
        Runnable driver = drivers.peekLast();
        if (driver != null && !abandoned) {
            long start = System.nanoTime();
            driver.run();
            long took = System.nanoTime() - start;
            if (took > SLOW_STEP_NANOS) {
                linger(took / 4);
            }
        } else if (!finished && tasks.isEmpty()) {
            LockSupport.park();
        }
    }

    /** Not all of them, or a task that submits itself again would keep the driver from running. */
    private boolean runTasks() {
        int count = 0;
        for (Runnable task; count < TASKS_AT_ONCE && !abandoned && (task = tasks.poll()) != null; count++) {
            task.run();
        }
        if (count == TASKS_AT_ONCE) {
            wake();
        }
        return count > 0;
    }

    /** Whoever has had an answer often asks again at once, and should not wait a slow frame for each question. */
    private void linger(long budget) {
        long left = budget;
        for (long wait = FIRST_WAIT_NANOS; left > 0 && !finished; wait = NEXT_WAIT_NANOS) {
            long start = System.nanoTime();
            if (tasks.isEmpty()) {
                LockSupport.parkNanos(wait);
            }
            left -= Math.max(FIRST_WAIT_NANOS, System.nanoTime() - start);
            if (!runTasks() && System.nanoTime() - start >= wait) {
                return;
            }
        }
    }

    /** Ends {@link #serve}, and says whether the thread was free to notice. */
    boolean finish() {
        finished = true;
        wake();
        try {
            return ended.await(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            return false;
        }
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        wake();
    }

    @Override
    public <T extends @Nullable Object> T call(Supplier<T> task) {
        if (Thread.currentThread().equals(thread)) {
            return task.get();
        }
        FutureTask<T> result = new FutureTask<>(task::get);
        try {
            return await(result);
        } catch (CancellationException e) {
            throw result.isCancelled()
                    ? new UserException("The main thread no longer answers, and the game is ending.", e)
                    : e;
        }
    }

    @Override
    public void run(Runnable task) {
        if (Thread.currentThread().equals(thread)) {
            task.run();
            return;
        }
        FutureTask<Boolean> result = new FutureTask<>(task, true);
        try {
            await(result);
        } catch (CancellationException e) {
            if (!result.isCancelled()) {
                throw e;
            }
        }
    }

    private <T extends @Nullable Object> T await(FutureTask<T> result) {
        awaited.add(result);
        try {
            if (abandoned) {
                result.cancel(false);
            }
            execute(result);
            return Threads.await(result);
        } finally {
            awaited.remove(result);
        }
    }

    @Override
    public void abandon() {
        abandoned = true;
        awaited.forEach(result -> result.cancel(false));
    }

    @Override
    public Thread thread() {
        return thread;
    }

    @Override
    public Registration drive(Runnable step) {
        run(() -> drivers.add(step));
        return () -> run(() -> drivers.remove(step));
    }

    @Override
    public void wake() {
        LockSupport.unpark(thread);
    }
}
