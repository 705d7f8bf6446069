package dev.revolve.arena;

import dev.revolve.api.arena.Session;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a match's work on a thread of its own, while the asking thread times each call into a bot. It counts its own
 * beats rather than the clock, so a suspended machine makes no bot late. A thread that is stuck in a bot is left behind.
 */
final class Umpire implements AutoCloseable {
    private static final long BEAT_MILLIS = 10;
    private static final long OUTSIDE = 0;
    private static final long TAKEN_AWAY = -1;

    private Shift shift = new Shift();

    /** A call that took too long. */
    record Overrun(Seat seat, String call, long limitMillis) {}

    /** Unwinds the work of a thread that comes back after it was left behind. */
    private static final class Dismissed extends RuntimeException {}

    /** One thread's turn at the work. */
    static final class Shift {
        private final ExecutorService thread = Executors.newSingleThreadExecutor(Thread.ofPlatform()
                .name("arena match")
                .daemon()
                .inheritInheritableThreadLocals(false)
                .factory());

        /** The number of the call in progress. Whoever changes it first decides whether the call was in time. */
        private final AtomicLong inside = new AtomicLong(OUTSIDE);

        private long calls;
        private @Nullable Overrun ifLate;

        /** Before a call into a bot. */
        void enter(Overrun late) {
            ifLate = late;
            inside.setRelease(++calls);
        }

        /** After it. A bot that returns too late disposes of its memory now, since nobody else could have it do that. */
        void leave(Session session) {
            if (!inside.compareAndSet(calls, OUTSIDE)) {
                Thread.interrupted();
                session.dispose();
                throw new Dismissed();
            }
        }
    }

    /** Returns when the work is done, or with the call that overran. */
    Optional<Overrun> watch(Consumer<Shift> work) {
        Shift current = shift;
        Future<?> done = current.thread.submit(() -> work.accept(current));
        long watched = OUTSIDE;
        long waited = 0;
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    done.get(BEAT_MILLIS, TimeUnit.MILLISECONDS);
                    return Optional.empty();
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (ExecutionException e) {
                    throw new IllegalStateException("the match failed: " + e.getCause(), e);
                } catch (TimeoutException e) {
                    long call = current.inside.get();
                    Overrun late = current.ifLate;
                    waited = call == watched ? waited + BEAT_MILLIS : 0;
                    watched = call;
                    if (call != OUTSIDE
                            && late != null
                            && waited >= late.limitMillis()
                            && current.inside.compareAndSet(call, TAKEN_AWAY)) {
                        current.thread.shutdownNow();
                        shift = new Shift();
                        return Optional.of(late);
                    }
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() {
        shift.thread.shutdown();
    }
}
