package dev.revolve.scenes.lifecycle;

import dev.revolve.launcher.spi.ContentGuard;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The real threads and the real clock. */
public final class ThreadScheduler implements Scheduler {
    private final ContentGuard guard;

    public ThreadScheduler(ContentGuard guard) {
        this.guard = guard;
    }

    @Override
    public Worker newWorker(String name) {
        return new ThreadWorker(name, 0, () -> {});
    }

    @Override
    public Worker newWorker(String name, Duration interval, Runnable beat) {
        return new ThreadWorker(name, interval.toNanos(), beat);
    }

    @Override
    public <T> T await(Future<T> future) {
        return Threads.await(future);
    }

    @Override
    public boolean await(Future<?> future, Duration patience) {
        try {
            future.get(patience.toNanos(), TimeUnit.NANOSECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return future.isDone();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return future.isDone();
        }
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    private final class ThreadWorker implements Worker {
        private final Queue<Runnable> tasks = new ArrayDeque<>();
        private final long intervalNanos;
        private final Runnable beat;
        private volatile Thread thread;
        private boolean finished;

        ThreadWorker(String name, long intervalNanos, Runnable beat) {
            this.intervalNanos = intervalNanos;
            this.beat = beat;
            thread = Threads.start(name, this::serve);
        }

        private void serve() {
            long nextBeat = System.nanoTime() + intervalNanos;
            while (!finished) {
                try {
                    if (intervalNanos > 0 && System.nanoTime() - nextBeat >= 0) {
                        nextBeat = System.nanoTime() + intervalNanos;
                        beat.run();
                    }
                    runNext(nextBeat);
                } catch (OutOfMemoryError e) {
                    // Some scene has filled the heap, and it takes these threads to end it.
                }
            }
        }

        private void runNext(long nextBeat) {
            Runnable next = poll();
            // An interrupt is meant for the task that it came in, and would turn parking into spinning.
            Thread.interrupted();
            if (next != null) {
                next.run();
            } else if (intervalNanos > 0) {
                LockSupport.parkNanos(nextBeat - System.nanoTime());
            } else {
                LockSupport.park();
            }
        }

        private synchronized @Nullable Runnable poll() {
            return tasks.poll();
        }

        @Override
        public void post(Runnable task) {
            synchronized (this) {
                tasks.add(task);
            }
            LockSupport.unpark(thread);
        }

        @Override
        public void finish(Runnable afterwards) {
            post(() -> {
                finished = true;
                Thread ending = Thread.currentThread();
                thread = Threads.start("revolve-close " + ending.getName(), () -> {
                    while (!Threads.join(ending, Duration.ofDays(1))) {
                        Thread.interrupted();
                    }
                    afterwards.run();
                });
            });
        }

        @Override
        public boolean isCurrent() {
            return Thread.currentThread().equals(thread);
        }

        @Override
        public StackTraceElement[] stack() {
            return thread.getStackTrace();
        }

        @Override
        public Registration stop() {
            return guard.stop(thread);
        }
    }
}
