package dev.revolve.launcher.guard;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.ThreadStopped;
import dev.revolve.launcher.support.Threads;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Arms the polls of woven code while a stopped thread runs. Armed polls slow all content a little, so a thread that is
 * blocked for good does not keep them armed.
 */
final class ThreadStopper {
    private static final Duration ROUND = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);
    private static final long PAUSE_STEP_NANOS = 5_000_000;
    private static final long NOT_MEASURED = Long.MIN_VALUE;

    private static final class Stop {
        final BooleanSupplier applies;
        long timeAtLastRound = NOT_MEASURED;

        Stop(BooleanSupplier applies) {
            this.applies = applies;
        }
    }

    private final Map<Thread, Stop> stopped = new ConcurrentHashMap<>();

    private final Runnable check = this::check;
    private volatile long pausedAt;
    private volatile boolean paused;
    private boolean watching;

    /**
     * Closing the result lets the thread run content again.
     *
     * @param applies is asked on that thread, at each poll
     */
    synchronized Registration stop(Thread thread, BooleanSupplier applies) {
        Stop stop = new Stop(applies);
        stopped.put(thread, stop);
        WovenCalls.arm(check);
        thread.interrupt();
        if (!watching) {
            Threads.start("revolve-stopper", this::watch);
            watching = true;
        }
        return () -> stopped.remove(thread, stop);
    }

    synchronized void pause() {
        pausedAt = System.nanoTime();
        paused = true;
        WovenCalls.arm(check);
    }

    synchronized void resume() {
        paused = false;
        if (!watching) {
            WovenCalls.disarm();
        }
    }

    private void check() {
        while (paused && System.nanoTime() - pausedAt < LONGEST_PAUSE.toNanos()) {
            LockSupport.parkNanos(PAUSE_STEP_NANOS);
        }

        Stop stop = stopped.get(Thread.currentThread());
        if (stop != null && stop.applies.getAsBoolean()) {
            throw new ThreadStopped();
        }
    }

    private void watch() {
        do {
            LockSupport.parkNanos(ROUND.toNanos());
        } while (review());
    }

    private synchronized boolean review() {
        stopped.keySet().removeIf(thread -> !thread.isAlive());
        boolean anyRan = false;
        for (Map.Entry<Thread, Stop> entry : stopped.entrySet()) {
            Thread thread = entry.getKey();
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
            long before = entry.getValue().timeAtLastRound;
            entry.getValue().timeAtLastRound = used;
            // A virtual thread's time can't be measured.
            if (before != used || (used < 0 && thread.getState() == Thread.State.RUNNABLE)) {
                anyRan = true;
                thread.interrupt();
            }
        }
        if (anyRan || paused) {
            WovenCalls.arm(check);
        } else {
            WovenCalls.disarm();
        }
        watching = !stopped.isEmpty();
        return watching;
    }
}
