package dev.revolve.scenes.stack;

import dev.revolve.api.scene.Values;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.lifecycle.SceneCancelled;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.scenes.lifecycle.SceneRequest;
import dev.revolve.scenes.lifecycle.Scheduler;
import dev.revolve.scenes.lifecycle.Supervisor;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.Snapshot;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/**
 * The stack, and putting it on the screen. A slot whose bundle has gone stays in it, unseen, until its id comes back or
 * the player moves on. Changed only on the director's thread.
 */
final class SceneStack {
    /** The most scenes that may lie on each other. Each has a thread, and a native one a process. */
    static final int MAX_DEPTH = 32;

    /** Hears, later, of a new instance that failed after it was too late to refuse it. */
    interface LateFailure {
        void accept(Slot slot, SceneType type, FaultException failure);
    }

    private final List<Slot> slots = new CopyOnWriteArrayList<>();
    private final Scheduler scheduler;
    private final Supervisor supervisor;
    private final Presenter presenter;
    private final Predicate<Bundle> watched;
    private final LateFailure onLateFailure;
    private final Set<Future<?>> closing = ConcurrentHashMap.newKeySet();
    private final Set<SceneInstance> onStage = new LinkedHashSet<>();

    private SplittableRandom seeds;
    private long lastPlace;
    private volatile List<SceneInstance> shown = List.of();

    SceneStack(
            Scheduler scheduler,
            Supervisor supervisor,
            Presenter presenter,
            long seed,
            Predicate<Bundle> watched,
            LateFailure onLateFailure) {
        this.scheduler = scheduler;
        this.supervisor = supervisor;
        this.presenter = presenter;
        this.watched = watched;
        this.onLateFailure = onLateFailure;
        seeds = new SplittableRandom(seed);
    }

    /** Bottom first. Other threads may read the slots' final fields. */
    List<Slot> slots() {
        return List.copyOf(slots);
    }

    /** It is not on the stack yet. */
    Slot newSlot(String id, Values arguments) {
        return new Slot(id, arguments, seeds.nextLong(), ++lastPlace, Snapshot.FRESH);
    }

    void add(int index, Slot slot) {
        slots.add(index, slot);
    }

    void remove(Collection<Slot> leaving) {
        slots.removeAll(leaving);
    }

    Optional<Slot> slotOf(SceneInstance instance) {
        return slots.stream()
                .filter(slot -> slot.place == instance.request().place())
                .findFirst();
    }

    /** The highest slot that has a picture. */
    Optional<Slot> top() {
        return slots().reversed().stream()
                .filter(slot -> slot.instance().isPresent())
                .findFirst();
    }

    /** Makes an instance, which begins to load. On any thread. */
    SceneInstance start(SceneType type, Slot slot) {
        return supervisor.start(new SceneRequest(type, slot.arguments, slot.seed, slot.place, false));
    }

    /** Waits for it to load, and has it draw its first picture, off the screen. It is discarded if that fails. */
    Candidate open(Slot slot, SceneInstance instance, Snapshot snapshot, @Nullable InputQueue input) {
        try {
            scheduler.await(instance.loaded());
            scheduler.await(instance.open(snapshot, input));
            return new Candidate(slot, instance, snapshot, input);
        } catch (RuntimeException e) {
            discard(instance, false);
            throw e;
        }
    }

    /**
     * Closes the instances of these slots, if what they write on the way could matter to those that follow. Otherwise they
     * close once they have left the screen, and nobody waits.
     */
    void closeFirst(List<Slot> leaving, Stream<SceneInstance> following) {
        List<SceneInstance> instances =
                leaving.stream().flatMap(slot -> slot.instance().stream()).toList();
        if (Stream.concat(instances.stream(), following).anyMatch(SceneInstance::usedData)) {
            for (SceneInstance instance : instances.reversed()) {
                scheduler.await(instance.stop(false));
            }
            leaving.stream().filter(slot -> slot.state() == Slot.State.OCCUPIED).forEach(Slot::vacate);
        }
    }

    /** Puts a candidate into its slot. One that has read data that has changed since is loaded again first. */
    void occupy(Candidate candidate) {
        Slot slot = candidate.slot();
        SceneInstance instance = candidate.instance();
        SceneType type = instance.type();
        try {
            awaitEarlierInstances(instance);
            if (instance.isStale()) {
                // It may hold what the next must have to itself.
                scheduler.await(instance.discard(false));
                instance = open(slot, start(type, slot), candidate.snapshot(), candidate.input())
                        .instance();
            }
            show(instance);
        } catch (SceneCancelled e) {
            slot.vacate();
            return;
        } catch (FaultException e) {
            slot.failing();
            onLateFailure.accept(slot, type, e);
            return;
        }
        type.fault = null;
        type.watch(watched.test(type.bundle));
        slot.occupy(instance);
        onStage.add(instance);
    }

    /** One that has left the stack, after a fault say, may still be closing, and write what this one has read. */
    private void awaitEarlierInstances(SceneInstance next) {
        if (next.usedData()) {
            String bundleName = next.type().scene.bundleName();
            supervisor.instances().stream()
                    .filter(other -> other.type().scene.bundleName().equals(bundleName))
                    .filter(other -> other.status().shown() && (!other.alive() || !isInItsSlot(other)))
                    .toList()
                    .forEach(other -> scheduler.await(other.stop(false)));
        }
    }

    private boolean isInItsSlot(SceneInstance instance) {
        return slotOf(instance).flatMap(Slot::instance).filter(instance::equals).isPresent();
    }

    private void show(SceneInstance instance) {
        try {
            scheduler.await(instance.show());
        } catch (FaultException e) {
            // Once it counts as shown, the director hears of its end in the usual way.
            if (!instance.status().shown()) {
                discard(instance, false);
                throw e;
            }
        }
    }

    /** After a change of bundles, which may have put a service of a scene that plays on probation. */
    void followProbation() {
        shown.forEach(instance -> instance.type().watch(watched.test(instance.type().bundle)));
    }

    /** Has the top scene take a result. */
    void resumeTop(Values result) {
        try {
            top().flatMap(Slot::instance).ifPresent(next -> scheduler.await(next.resume(result)));
        } catch (FaultException e) {
            // It has ended, and the director hears of that in the usual way.
        }
    }

    /** Puts the stack on the screen, and discards the instances that have left it. */
    void show(boolean keepInput) {
        show(instances -> presenter.show(instances, keepInput));
    }

    void fadeIn(float seconds) {
        show(instances -> presenter.fadeIn(instances, seconds));
    }

    private void show(Consumer<List<SceneInstance>> present) {
        List<SceneInstance> instances =
                slots.stream().flatMap(slot -> slot.instance().stream()).toList();
        shown = instances;
        present.accept(instances);
        instances.forEach(each -> each.output().setCovered(!each.equals(instances.getLast())));
        onStage.stream().filter(each -> !instances.contains(each)).forEach(each -> discard(each, false));
        onStage.retainAll(instances);
    }

    /** All that are not freed yet, on the stack or not. On any thread. */
    List<SceneInstance> instances() {
        return supervisor.instances();
    }

    /** What is on the screen, bottom first. On any thread. */
    List<SceneInstance> shown() {
        return shown;
    }

    /** On any thread. */
    void discard(SceneInstance instance, boolean keepWrites) {
        closing.removeIf(Future::isDone);
        closing.add(instance.discard(keepWrites));
    }

    /** Waits for the scenes that have left to close. On any thread. */
    void awaitClosing() {
        List.copyOf(closing).forEach(scheduler::await);
    }

    /** With {@code all}, the slots that wait for their bundles are in it too. */
    List<SavedStage.SavedScene> save(boolean all) {
        return slots.stream()
                .filter(slot -> all || slot.instance().isPresent())
                .map(slot -> new SavedStage.SavedScene(slot.id, slot.arguments, slot.seed, slot.latest()))
                .toList();
    }

    long nextSeed() {
        return seeds.nextLong();
    }

    /** The slots of a saved game, which are not on the stack yet. */
    List<Slot> slotsFor(SavedStage stage) {
        return stage.stack().stream()
                .map(scene -> new Slot(scene.id(), scene.arguments(), scene.seed(), ++lastPlace, scene.snapshot()))
                .toList();
    }

    void seedFrom(SavedStage stage) {
        seeds = new SplittableRandom(stage.seed());
    }
}
