package dev.revolve.scenes;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Checks the scenes' deadlines. It counts its own beats rather than the clock, so that a suspended machine makes no
 * scene late, and the scenes never read the time.
 */
final class Watchdog implements Registration {
    static final Duration BEAT = Duration.ofMillis(100);

    private final List<Runnable> checks = new ArrayList<>();
    private volatile boolean closed;

    Watchdog() {
        Threads.start("revolve-watchdog", () -> {
            while (!closed) {
                LockSupport.parkNanos(BEAT.toNanos());
                beat();
            }
        });
    }

    private synchronized void beat() {
        for (int i = 0; i < checks.size(); i++) {
            checks.get(i).run();
        }
    }

    synchronized Registration watch(Runnable check) {
        checks.add(check);
        return () -> {
            synchronized (this) {
                checks.remove(check);
            }
        };
    }

    @Override
    public void close() {
        closed = true;
    }
}
