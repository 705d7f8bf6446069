package dev.revolve.scenes.stack;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Values;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.spi.stage.Snapshot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place on the stack. It outlives the instances that fill it, one version after another. Only the director changes it. */
final class Slot {
    enum State {
        /** Its instance plays or is covered. If that has ended by itself, the director has yet to hear of it. */
        OCCUPIED,
        /** Its new instance failed while taking over, and the director has yet to decide what follows. */
        FAILING,
        /** It gets an instance as soon as a bundle offers its scene. */
        VACANT,
        /** As vacant, but its instance failed, and the same version is not tried again. */
        FAILED
    }

    final String id;
    final Values arguments;
    final long seed;

    /** Higher for each later slot, and so for one that is higher on the stack. */
    final long place;

    private State state = State.VACANT;

    /** It may have ended, and be there only for its picture. */
    private @Nullable SceneInstance instance;

    /** The state while there is no instance. */
    private Snapshot saved;

    /** The state that the present version took over from the one before. */
    private @Nullable Snapshot inherited;

    private @Nullable SceneType failedType;
    private boolean played;

    Slot(String id, Values arguments, long seed, long place, Snapshot saved) {
        this.id = id;
        this.arguments = arguments;
        this.seed = seed;
        this.place = place;
        this.saved = saved;
    }

    State state() {
        return state;
    }

    Optional<SceneInstance> instance() {
        return Optional.ofNullable(instance);
    }

    boolean isOccupiedBy(SceneInstance other) {
        return state == State.OCCUPIED && other.equals(instance);
    }

    /** Whether an instance has ever been on the stage in it. */
    boolean hasPlayed() {
        return played;
    }

    void occupy(SceneInstance next) {
        instance = next;
        state = State.OCCUPIED;
        failedType = null;
        played = true;
    }

    void inherit(@Nullable Snapshot fromEarlierVersion) {
        inherited = fromEarlierVersion;
    }

    void failing() {
        state = State.FAILING;
    }

    void failed(SceneType type) {
        state = State.FAILED;
        failedType = type;
    }

    void vacate() {
        state = State.VACANT;
        failedType = null;
    }

    boolean hasFailed(SceneType type) {
        return type.equals(failedType);
    }

    boolean needsInstance() {
        return switch (state) {
            case OCCUPIED -> requireNonNull(instance).type().withdrawn;
            case FAILING -> false;
            case VACANT, FAILED -> true;
        };
    }

    /** Keeps the state of its instance, and lets go of that and its picture. */
    void dropInstance() {
        saved = latest();
        instance = null;
        state = state == State.OCCUPIED ? State.VACANT : state;
    }

    Snapshot latest() {
        return instance == null ? saved : instance.snapshot();
    }

    /** The states to offer the next version, best first. Only a step back gets more than one try. */
    List<Snapshot> statesToTry(boolean goingBack) {
        Snapshot latest = latest();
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
