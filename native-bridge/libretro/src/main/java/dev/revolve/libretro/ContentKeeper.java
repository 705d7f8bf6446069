package dev.revolve.libretro;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the exchanges of {@link ContentWrites} on a thread of its own, so that a killed game loses about a second of them. */
final class ContentKeeper implements Registration {
    private static final Duration PERIOD = Duration.ofSeconds(1);
    /** A disk image that changes all the time is copied for a tenth of the time at most. */
    private static final int REST_FACTOR = 10;

    private final Consumer<String> onFailure;
    private final ScheduledExecutorService timer = Threads.executor("revolve-content");
    private volatile @Nullable ContentWrites writes;
    private String lastProblem = "";

    ContentKeeper(Consumer<String> onFailure) {
        this.onFailure = onFailure;
    }

    void start(ContentWrites started) {
        writes = started;
        exchangeAfter(PERIOD.toNanos());
    }

    private synchronized void exchangeAfter(long nanos) {
        if (!timer.isShutdown()) {
            var _ = timer.schedule(
                    () -> {
                        long start = System.nanoTime();
                        exchange();
                        exchangeAfter(Math.max(PERIOD.toNanos(), REST_FACTOR * (System.nanoTime() - start)));
                    },
                    nanos,
                    TimeUnit.NANOSECONDS);
        }
    }

    /** What fails is told once, and tried again later. */
    synchronized void exchange() {
        ContentWrites current = writes;
        try {
            if (current != null) {
                current.exchange();
            }
        } catch (IOException e) {
            String problem =
                    UserException.describe(UserException.cannot("keep what the game wrote beside its content", e));
            if (!problem.equals(lastProblem)) {
                onFailure.accept(problem);
            }
            lastProblem = problem;
        }
    }

    /** After the core's process has ended. */
    @Override
    public synchronized void close() {
        timer.shutdownNow();
        exchange();
        writes = null;
    }
}
