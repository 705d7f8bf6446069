package dev.revolve.scenes;

import dev.revolve.api.scene.Values;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stack, and putting it on the screen. A slot whose bundle has gone stays in it, unseen, until its id comes back or
 * the player moves on. Changed only on the director's thread.
 */
final class SceneStack {
    final List<Slot> slots = new CopyOnWriteArrayList<>();
    final Map<String, String> shared = new ConcurrentHashMap<>();

    private final Services services;
    private final Catalog catalog;
    private final FrameLoop loop;
    private final Watchdog watchdog = new Watchdog();
    private SplittableRandom seeds;
    private final Set<Future<?>> closing = ConcurrentHashMap.newKeySet();
    private volatile List<SceneRun> shown = List.of();

    SceneStack(Services services, Catalog catalog, FrameLoop loop) {
        this.services = services;
        this.catalog = catalog;
        this.loop = loop;
        seeds = new SplittableRandom(services.launch().settings().seed());
    }

    Slot newSlot(String id, Values arguments) {
        return new Slot(id, arguments, seeds.nextLong());
    }

    /** On any thread. */
    SceneRun newRun(Offer offer, Slot slot) {
        return new SceneRun(offer, slot, new SharedView(shared), catalog, watchdog, services);
    }

    /** Loads an instance and draws its first picture, off the screen. */
    SceneRun prepare(Offer offer, Slot slot, Snapshot snapshot, @Nullable InputState held) {
        return prepare(newRun(offer, slot), snapshot, held);
    }

    SceneRun prepare(SceneRun run, Snapshot snapshot, @Nullable InputState held) {
        try {
            Threads.await(run.load());
            Threads.await(run.open(snapshot, held));
            return run;
        } catch (RuntimeException e) {
            discard(run);
            throw e;
        }
    }

    /** The highest slot that has a picture. */
    Optional<Slot> top() {
        return slots.reversed().stream().filter(slot -> slot.run != null).findFirst();
    }

    /** Puts the stack on the screen, and discards the instances that have left it. */
    void show(boolean keepInput) {
        show(keepInput, () -> {});
    }

    void show(boolean keepInput, Runnable onMainThreadFirst) {
        List<SceneRun> before = shown;
        List<SceneRun> runs =
                slots.stream().flatMap(slot -> Stream.ofNullable(slot.run)).toList();
        SceneRun player = runs.isEmpty() || !runs.getLast().alive() ? null : runs.getLast();
        services.mainThread().run(() -> {
            onMainThreadFirst.run();
            loop.show(runs, player, keepInput);
            shown = runs;
        });
        runs.forEach(run -> run.setCovered(!run.equals(runs.getLast())));
        before.stream().filter(run -> !runs.contains(run)).forEach(this::discard);
    }

    /** What is on the screen, bottom first. On any thread. */
    List<SceneRun> shown() {
        return shown;
    }

    /** On any thread. */
    void discard(SceneRun run) {
        closing.removeIf(Future::isDone);
        closing.add(run.discard());
    }

    /** Waits for the scenes that have left to close. On any thread. */
    void awaitClosing() {
        List.copyOf(closing).forEach(Threads::await);
    }

    SavedStage save(Predicate<Slot> included, long frame) {
        List<SavedStage.SavedScene> saved = slots.stream()
                .filter(included)
                .map(slot -> new SavedStage.SavedScene(
                        slot.id,
                        slot.arguments,
                        slot.seed,
                        slot.statesToTry(false).getFirst()))
                .toList();
        return new SavedStage(saved, Map.copyOf(shared), seeds.nextLong(), frame);
    }

    /** Takes over a saved game's values and seed, and returns its slots, without instances. */
    List<Slot> slotsFor(SavedStage stage) {
        setShared(stage.shared());
        seeds = new SplittableRandom(stage.seed());
        List<Slot> restored = new ArrayList<>();
        for (SavedStage.SavedScene scene : stage.stack()) {
            restored.add(new Slot(scene.id(), scene.arguments(), scene.seed()));
            restored.getLast().saved = scene.snapshot();
        }
        return restored;
    }

    void setShared(Map<String, String> values) {
        shared.keySet().retainAll(values.keySet());
        shared.putAll(values);
    }

    /** Ends every scene, once nothing shows them. */
    void close(Duration patience) {
        slots.clear();
        shown.reversed().forEach(this::discard);
        Threads.join(Threads.start("revolve-close", this::awaitClosing), patience);
        watchdog.close();
    }
}
