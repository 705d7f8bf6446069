package dev.revolve.modules.library;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * What every call into a library passes. A call holds an address of the gate's arena, and the JDK closes no arena that
 * a call holds, so nothing is destroyed or unloaded under a call.
 */
final class Gate {
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    @SuppressWarnings("MustBeClosedChecker") // It is closed with the gate.
    private final Arena arena = Arena.ofShared();

    private final String subject;
    private final MemorySegment self;
    private volatile boolean shut;

    /** The subject completes "... is closed". */
    Gate(String subject, MemorySegment self) {
        this.subject = subject;
        this.self = guard(self);
    }

    /** The same address, for as long as the gate is open. */
    MemorySegment guard(MemorySegment address) {
        return address.reinterpret(arena, null);
    }

    /** Returns the object that calls are made on. */
    MemorySegment pass() {
        if (shut) {
            throw new IllegalStateException(subject + " is closed, so it can't be called");
        }
        return self;
    }

    boolean isOpen() {
        return !shut;
    }

    /** Lets no more calls in, and says whether those inside have left in time. */
    synchronized boolean close() {
        shut = true;
        long start = System.nanoTime();
        while (arena.scope().isAlive()) {
            try {
                arena.close();
            } catch (IllegalStateException inUse) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    return false;
                }
                LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
            }
        }
        return true;
    }
}
