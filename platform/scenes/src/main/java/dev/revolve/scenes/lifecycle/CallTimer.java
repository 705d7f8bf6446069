package dev.revolve.scenes.lifecycle;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Knows which call a scene's thread is in, and when that has overrun. It counts the supervisor's beats rather than the
 * clock, so that a suspended machine makes no scene late, and the scenes never read the time.
 */
public final class CallTimer {
    static final Duration BEAT = Duration.ofMillis(100);

    /** How long a call that has been told to stop may take to do so. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final UnaryOperator<Duration> scale;
    private final long[] deadlineNanos;
    private final AtomicLong progress = new AtomicLong();
    private final AtomicReference<@Nullable Call> call = new AtomicReference<>();

    private long progressSeen;
    private long stalledNanos;
    private boolean overran;

    CallTimer(UnaryOperator<Duration> scale) {
        this.scale = scale;
        deadlineNanos = Arrays.stream(Call.values())
                .mapToLong(each -> deadlineOf(each).toNanos())
                .toArray();
    }

    /** Starts the deadline of a call into the scene. */
    public void begin(Call next) {
        progress.setRelease(progress.getPlain() + 1);
        call.setRelease(next);
    }

    void end() {
        call.setRelease(null);
    }

    /** Starts the current call's deadline anew, if that is a load. */
    public void extendLoad() {
        if (call.get() == Call.LOAD) {
            progress.incrementAndGet();
        }
    }

    Call lastCall() {
        return requireNonNullElse(call.get(), Call.CLOSE);
    }

    Duration deadlineOf(Call kind) {
        return scale.apply(kind.deadline());
    }

    /** For the supervisor, once a beat: the call that has overrun, if one has. It then has only a moment more. */
    @Nullable
    Call overdueCall() {
        Call current = call.get();
        long now = progress.get();
        boolean moved = current == null || now != progressSeen;
        stalledNanos = moved ? 0 : stalledNanos + BEAT.toNanos();
        overran &= !moved;
        progressSeen = now;
        if (current == null || stalledNanos < (overran ? GRACE.toNanos() : deadlineNanos[current.ordinal()])) {
            return null;
        }
        stalledNanos = 0;
        overran = true;
        return current;
    }

    /** Gives the call that has overrun all its time again. */
    void forgive() {
        overran = false;
    }
}
