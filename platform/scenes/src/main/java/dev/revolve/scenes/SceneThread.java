package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.support.Threads;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread of one instance of a scene. It runs frames and tasks in turn, and knows when a call has overrun. */
final class SceneThread {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Runnable frame;
    private final Map<Call, Duration> deadlines = new EnumMap<>(Call.class);
    private final Thread thread;
    private final AtomicLong progress = new AtomicLong();
    private final AtomicReference<@Nullable Call> call = new AtomicReference<>();
    private volatile boolean frameWanted;
    private boolean finished;
    private long progressSeen;
    private long stalledNanos;

    SceneThread(String name, PlaySettings settings, Runnable frame) {
        this.frame = frame;
        for (Call each : Call.values()) {
            deadlines.put(each, settings.deadline(each.deadline()));
        }
        thread = Threads.start(name, this::serve);
    }

    private void serve() {
        while (!finished) {
            Runnable next;
            if (frameWanted) {
                frameWanted = false;
                next = frame;
            } else {
                next = tasks.poll();
            }
            if (next != null) {
                next.run();
                call.setRelease(null);
            } else if (!Thread.interrupted()) {
                LockSupport.park();
            }
        }
    }

    void post(Runnable task) {
        tasks.add(task);
        LockSupport.unpark(thread);
    }

    /** As {@link #post}, without allocating. */
    void postFrame() {
        frameWanted = true;
        LockSupport.unpark(thread);
    }

    /** Ends the thread after the task that calls this. */
    void finish() {
        finished = true;
    }

    /** Starts the deadline of a call into the scene. */
    void begin(Call next) {
        progress.setRelease(progress.getPlain() + 1);
        call.setRelease(next);
    }

    /** Starts the current call's deadline anew, if that is a load. */
    void extendLoad() {
        if (call.get() == Call.LOAD) {
            progress.incrementAndGet();
        }
    }

    Call lastCall() {
        return requireNonNullElse(call.get(), Call.CLOSE);
    }

    Duration deadlineOf(Call kind) {
        return requireNonNull(deadlines.get(kind));
    }

    /** For the watchdog, once a beat: the call that has overrun, if one has. Its time then starts again. */
    @Nullable
    Call overdueCall() {
        Call current = call.get();
        long now = progress.get();
        stalledNanos = current == null || now != progressSeen ? 0 : stalledNanos + Watchdog.BEAT.toNanos();
        progressSeen = now;
        if (current == null || stalledNanos < deadlineOf(current).toNanos()) {
            return null;
        }
        stalledNanos = 0;
        return current;
    }

    Thread thread() {
        return thread;
    }
}
