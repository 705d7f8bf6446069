package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Snapshot;
import java.util.List;
import java.util.function.BiConsumer;

/** Carries out go, push and pop. A scene that can't be entered changes nothing. On the director's thread. */
final class Navigator {
    private final Services services;
    private final Catalog catalog;
    private final SceneStack stack;
    private final FrameLoop loop;
    private final BiConsumer<Slot, SceneRun> install;

    Navigator(
            Services services, Catalog catalog, SceneStack stack, FrameLoop loop, BiConsumer<Slot, SceneRun> install) {
        this.services = services;
        this.catalog = catalog;
        this.stack = stack;
        this.loop = loop;
        this.install = install;
    }

    /** Enters a scene above the first {@code kept} slots, in place of the rest, and runs a task between the two. */
    void enter(Offer offer, Values arguments, int kept, float fadeSeconds, Runnable between) {
        Slot slot = stack.newSlot(offer.id(), arguments);
        SceneRun run = prepare(offer, slot);
        change(fadeSeconds, () -> {
            services.mainThread().run(between);
            stack.slots.subList(kept, stack.slots.size()).clear();
            stack.slots.add(slot);
            install.accept(slot, run);
        });
    }

    /** Ends a slot and all above it. The scene that then shows gets the result. */
    void pop(Slot slot, Values result, float fadeSeconds, Runnable ensureScene) {
        change(fadeSeconds, () -> {
            stack.slots.subList(stack.slots.indexOf(slot), stack.slots.size()).clear();
            ensureScene.run();
            stack.top().filter(Slot::live).ifPresent(next -> resume(requireNonNull(next.run), result));
        });
    }

    static void resume(SceneRun run, Values result) {
        try {
            Threads.await(run.resume(result));
        } catch (FaultException e) {
            // The failure has its own way to the director.
        }
    }

    SceneRun prepare(Offer offer, Slot slot) {
        SceneRun run = stack.newRun(offer, slot);
        services.mainThread().execute(() -> loop.overlays.setLoading(run));
        try {
            return stack.prepare(run, Snapshot.FRESH, new InputState());
        } catch (FaultException e) {
            offer.fault = e.fault();
            throw e;
        } finally {
            services.mainThread().execute(() -> loop.overlays.setLoading(null));
        }
    }

    private void change(float fadeSeconds, Runnable edit) {
        MainThread mainThread = services.mainThread();
        Threads.await(mainThread.call(() -> {
            loop.pause(false);
            // A cut has no black between its two pictures.
            return loop.overlays.fadeTo(fadeSeconds > 0 ? 1 : 0, fadeSeconds / 2);
        }));
        mainThread.run(() -> loop.overlays.setNotice(""));
        edit.run();
        // In one task with the change, or a headless run would depend on how many frames came between the two.
        stack.show(false, () -> {
            var _ = loop.overlays.fadeTo(0, fadeSeconds / 2);
        });
    }

    /** The error for an id that no bundle offers. */
    String unknown(String id) {
        List<String> ids = catalog.owners().stream().map(Offer::id).sorted().toList();
        String known = ids.stream().limit(12).collect(joining(", ")) + (ids.size() > 12 ? " and more" : "");
        return "no bundle offers a scene '" + id + "'" + (ids.isEmpty() ? "" : " (there are " + known + ")");
    }
}
