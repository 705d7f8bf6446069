package dev.revolve.scenes;

import dev.revolve.api.scene.Values;
import dev.revolve.spi.stage.Snapshot;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A place on the stack. It outlives the instances that fill it, one version after another. For the director's thread. */
final class Slot {
    private static final AtomicLong RANKS = new AtomicLong();

    final String id;
    final Values arguments;
    final long seed;
    /** Higher for each later slot, and so for one that is higher on the stack. */
    final long rank = RANKS.incrementAndGet();

    /** The instance, which may have ended and be there only for its picture. */
    @Nullable
    SceneRun run;

    /** The state while there is no instance. */
    Snapshot saved = Snapshot.FRESH;

    /** The state that the present version took over from the one before. */
    @Nullable
    Snapshot inherited;

    /** The offer that failed here and must not be tried again. */
    @Nullable
    Offer failedOffer;

    Slot(String id, Values arguments, long seed) {
        this.id = id;
        this.arguments = arguments;
        this.seed = seed;
    }

    /** Makes way for the next version, which takes over that state. */
    void handOver(@Nullable Snapshot state) {
        inherited = state;
        if (run != null) {
            run.mute();
        }
    }

    boolean live() {
        return run != null && run.alive();
    }

    /** The states to offer the next version, best first. Only a step back gets more than one try. */
    List<Snapshot> statesToTry(boolean goingBack) {
        Snapshot latest = run == null ? saved : run.snapshot();
        if (!goingBack) {
            return List.of(latest);
        }
        if (inherited == null) {
            return List.of(latest, Snapshot.FRESH);
        }
        // Old code knows nothing of a newer format, and might misread it rather than refuse it.
        boolean sameFormat = latest.state().version() == inherited.state().version();
        return sameFormat ? List.of(latest, inherited, Snapshot.FRESH) : List.of(inherited, Snapshot.FRESH);
    }
}
