package dev.revolve.modules.library;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.revolve.spi.fault.CrashMarks;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * What every call into a library passes, so that nothing is destroyed or unloaded under a call. A call counts itself in,
 * and closing waits for the count to fall to zero.
 *
 * <p>An atomic count would cost more than the call. So the first thread to call, usually the only one, has a count of its
 * own, which it raises by a plain store through a shared arena. Closing an arena waits for such a store, or makes it fail.
 */
final class CallGuard {
    private static final Duration PATIENCE = Duration.ofSeconds(2);
    private static final long NOBODY = 0;
    private static final VarHandle COUNT = JAVA_INT.varHandle();

    private final String subject;
    private final MemorySegment self;
    private final CrashMarks.Mark mark;
    private final AtomicLong firstCaller = new AtomicLong(NOBODY);
    private final MemorySegment firstCallersCalls = Arena.ofAuto().allocate(JAVA_INT);

    @SuppressWarnings("MustBeClosedChecker") // It is closed with the gate.
    private final Arena opening = Arena.ofShared();

    private final MemorySegment whileOpen = firstCallersCalls.reinterpret(opening, null);
    private final AtomicInteger otherCalls = new AtomicInteger();
    private final AtomicBoolean shut = new AtomicBoolean();

    /**
     * @param subject completes "... is closed"
     * @param self the object that calls are made on
     * @param mark lets the next start name the bundle, if a call crashes the process
     */
    CallGuard(String subject, MemorySegment self, CrashMarks.Mark mark) {
        this.subject = subject;
        this.self = self;
        this.mark = mark;
    }

    /** Returns the object to make the call on. */
    MemorySegment enter() {
        long caller = Thread.currentThread().threadId();
        long first = firstCaller.getPlain();
        if (first == caller || (first == NOBODY && firstCaller.compareAndSet(NOBODY, caller))) {
            if (shut.getOpaque()) {
                throw closed();
            }
            whileOpen.set(JAVA_INT, 0, firstCallersCalls.get(JAVA_INT, 0) + 1);
        } else {
            otherCalls.incrementAndGet();
            if (shut.get()) {
                otherCalls.decrementAndGet();
                throw closed();
            }
        }
        mark.enter();
        return self;
    }

    void leave() {
        // The mark is gone if the closing gave up waiting for this call.
        if (!shut.getOpaque()) {
            mark.leave();
        }
        if (firstCaller.getPlain() == Thread.currentThread().threadId()) {
            COUNT.setRelease(firstCallersCalls, 0L, firstCallersCalls.get(JAVA_INT, 0) - 1);
        } else {
            otherCalls.decrementAndGet();
        }
    }

    void requireOpen() {
        if (shut.get()) {
            throw closed();
        }
    }

    private IllegalStateException closed() {
        return new IllegalStateException(subject + " is closed, so it can't be called");
    }

    boolean isOpen() {
        return !shut.get();
    }

    /** Lets no more calls in, and says whether those inside have left in time. */
    synchronized boolean close() {
        shut.set(true);
        return close(opening)
                && await(() -> (int) COUNT.getVolatile(firstCallersCalls, 0L) == 0 && otherCalls.get() == 0);
    }

    /** The JDK closes no arena that a call holds. Says whether it could in time. */
    static boolean close(Arena arena) {
        return await(() -> {
            try {
                arena.close();
            } catch (IllegalStateException inUseOrClosed) {
                // Its scope tells which.
            }
            return !arena.scope().isAlive();
        });
    }

    private static boolean await(BooleanSupplier idle) {
        long start = System.nanoTime();
        while (!idle.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
        }
        return true;
    }
}
