package dev.revolve.scenes.stack;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.scenes.lifecycle.Scheduler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/**
 * Threads that run one at a time, in an order that a seed decides, on a clock that moves only when all of them wait. They
 * are real threads, so the code under test blocks just as it does in a game.
 */
final class Simulation implements Scheduler {
    private static final long LONGEST_RUN = Duration.ofMinutes(10).toNanos();

    /** Unwinds the threads that are left when a run is over. */
    static final class Over extends Error {}

    private static final class Actor {
        final String name;
        final Semaphore turn = new Semaphore(0);
        BooleanSupplier ready = () -> true;
        long wakeAt = Long.MAX_VALUE;
        boolean stopped;
        Thread thread;

        Actor(String name) {
            this.name = name;
        }
    }

    final Random random;
    final List<Throwable> problems = new ArrayList<>();

    private final List<Actor> actors = new ArrayList<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private Actor current;
    private long now;
    private boolean over;

    Simulation(long seed) {
        random = new Random(seed);
    }

    /** Returns when the script has, or when time has run out. */
    void run(Runnable script) {
        start("script", () -> {
            script.run();
            ended.complete(true);
        });
        pickNext();
        ended.join();
    }

    private Actor start(String name, Runnable body) {
        Actor actor = new Actor(name);
        actors.add(actor);
        actor.thread = Thread.ofVirtual().start(() -> {
            try {
                awaitTurn(actor);
                body.run();
            } catch (Over e) {
                return;
            } catch (RuntimeException | Error e) {
                fail(e);
            }
            if (!over) {
                actors.remove(actor);
                pickNext();
            }
        });
        return actor;
    }

    void fail(Throwable problem) {
        if (!over) {
            problems.add(problem);
            end();
        }
    }

    private void end() {
        over = true;
        ended.complete(true);
        actors.forEach(actor -> actor.turn.release());
    }

    private void awaitTurn(Actor actor) {
        actor.turn.acquireUninterruptibly();
        if (over) {
            throw new Over();
        }
    }

    private void pickNext() {
        while (!ended.isDone()) {
            List<Actor> runnable = actors.stream()
                    .filter(actor -> actor.wakeAt <= now || actor.ready.getAsBoolean())
                    .toList();
            if (!runnable.isEmpty()) {
                current = runnable.get(random.nextInt(runnable.size()));
                current.turn.release();
                return;
            }
            now = actors.stream().mapToLong(actor -> actor.wakeAt).min().orElse(Long.MAX_VALUE);
            if (now > LONGEST_RUN) {
                fail(new AssertionError("It is stuck: "
                        + actors.stream()
                                .map(actor -> "\n" + actor.name + " at "
                                        + Arrays.stream(actor.thread.getStackTrace())
                                                .filter(frame -> frame.getClassName()
                                                                .startsWith("dev.revolve")
                                                        && !frame.getClassName().contains("Simulation"))
                                                .limit(5)
                                                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                                                .toList())
                                .collect(joining())));
            }
        }
        end();
    }

    /** Lets others run until something holds, or the time has come. */
    private void block(BooleanSupplier ready, long wakeAt) {
        if (over) {
            throw new Over();
        }
        Actor self = current;
        self.ready = ready;
        self.wakeAt = wakeAt;
        pickNext();
        awaitTurn(self);
    }

    void until(BooleanSupplier ready) {
        block(ready, Long.MAX_VALUE);
    }

    void sleep(long millis) {
        block(() -> false, now + millis * 1_000_000);
    }

    /** A point at which any other thread may come first. */
    void preempt() {
        until(() -> true);
    }

    /** As a loop that ends only when its thread is told to stop. */
    void spin() {
        Actor self = current;
        until(() -> self.stopped);
        throw new IllegalStateException("stopped");
    }

    List<String> threads() {
        return actors.stream().map(actor -> actor.name).toList();
    }

    @Override
    public Worker newWorker(String name) {
        return new QueueWorker(name, 0, () -> {});
    }

    @Override
    public Worker newWorker(String name, Duration interval, Runnable beat) {
        return new QueueWorker(name, interval.toNanos(), beat);
    }

    @Override
    public <T> T await(Future<T> future) {
        until(future::isDone);
        return Threads.await(future);
    }

    @Override
    public boolean await(Future<?> future, Duration patience) {
        block(future::isDone, now + patience.toNanos());
        return future.isDone();
    }

    @Override
    public long nanoTime() {
        return now;
    }

    private final class QueueWorker implements Worker {
        private final Queue<Runnable> tasks = new ArrayDeque<>();
        private Actor actor;
        private boolean finished;

        QueueWorker(String name, long interval, Runnable beat) {
            actor = start(name, () -> {
                long nextBeat = interval == 0 ? Long.MAX_VALUE : now + interval;
                while (!finished) {
                    block(() -> !tasks.isEmpty(), nextBeat);
                    if (now >= nextBeat) {
                        nextBeat = now + interval;
                        beat.run();
                    } else {
                        tasks.remove().run();
                    }
                }
            });
        }

        @Override
        public void post(Runnable task) {
            tasks.add(task);
        }

        @Override
        public void finish(Runnable afterwards) {
            post(() -> {
                finished = true;
                actor = start("after " + actor.name, afterwards);
            });
        }

        @Override
        public boolean isCurrent() {
            return current.equals(actor);
        }

        @Override
        public StackTraceElement[] stack() {
            return new StackTraceElement[0];
        }

        @Override
        public Registration stop() {
            Actor told = actor;
            told.stopped = true;
            return () -> told.stopped = false;
        }
    }
}
