package dev.revolve.launcher.guard;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.ThreadStopped;
import dev.revolve.launcher.support.Threads;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Arms the polls of woven code while a stopped thread runs. Armed polls slow all content a little, so a thread that is
 * blocked for good does not keep them armed.
 */
final class ThreadStopper {
    private static final Duration ROUND = Duration.ofMillis(250);
    private static final long NOT_MEASURED = Long.MIN_VALUE;

    /** With the processor time that each had used at the last round. */
    private final Map<Thread, Long> stopped = new ConcurrentHashMap<>();

    private boolean watching;

    /** Closing the result lets the thread run content again. */
    synchronized Registration stop(Thread thread) {
        stopped.put(thread, NOT_MEASURED);
        WovenCalls.arm(this::check);
        thread.interrupt();
        if (!watching) {
            Threads.start("revolve-stopper", this::watch);
            watching = true;
        }
        return () -> stopped.remove(thread);
    }

    private void check() {
        if (stopped.containsKey(Thread.currentThread())) {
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
        for (Thread thread : List.copyOf(stopped.keySet())) {
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
            Long before = stopped.replace(thread, used);
            // A virtual thread's time can't be measured.
            if (before != null && (before != used || (used < 0 && thread.getState() == Thread.State.RUNNABLE))) {
                anyRan = true;
                thread.interrupt();
            }
        }
        if (anyRan) {
            WovenCalls.arm(this::check);
        } else {
            WovenCalls.disarm();
        }
        watching = !stopped.isEmpty();
        return watching;
    }
}
