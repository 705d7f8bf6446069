package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import dev.revolve.spi.stage.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** One hand-over: new versions take the place of old ones, all at once or not at all. */
final class Succession implements Handover {
    private final Services services;
    private final Director director;
    private final SceneStack stack;
    private final LongConsumer onPause;
    private final Registration hold;

    Succession(Services services, Director director, LongConsumer onPause) {
        this.services = services;
        this.director = director;
        this.onPause = onPause;
        stack = director.stack;
        hold = director.hold();
    }

    @Override
    public void adopt(Collection<Bundle> bundles, Collection<Bundle> replaced, boolean goingBack, Runnable commit) {
        Map<String, Offer> offers = director.catalog.candidatesFrom(bundles, replaced::contains);
        if (offers.isEmpty()) {
            commit.run();
            return;
        }
        Map<Slot, SceneRun> candidates = new ConcurrentHashMap<>();
        try {
            load(offers, candidates);
            Set<String> loaded =
                    candidates.keySet().stream().map(slot -> slot.id).collect(toSet());
            offers.values().stream()
                    .filter(offer -> !loaded.contains(offer.id()))
                    .forEach(this::verify);
            director.agenda.run(() -> {
                // The player may have entered another of them meanwhile.
                load(offers, candidates);
                takeOver(offers, candidates, goingBack, commit);
            });
        } finally {
            candidates.values().forEach(stack::discard);
        }
    }

    private void load(Map<String, Offer> offers, Map<Slot, SceneRun> candidates) {
        List<Future<?>> loads = new ArrayList<>();
        for (Slot slot : stack.slots) {
            Offer offer = offers.get(slot.id);
            if (offer != null && !candidates.containsKey(slot)) {
                SceneRun run = stack.newRun(offer, slot);
                candidates.put(slot, run);
                loads.add(run.load());
            }
        }
        loads.forEach(Threads::await);
    }

    private void verify(Offer offer) {
        SceneRun run = stack.newRun(offer, new Slot(offer.id(), Values.EMPTY, 0));
        try {
            Threads.await(run.verify());
        } finally {
            stack.discard(run);
        }
    }

    private void takeOver(
            Map<String, Offer> offers, Map<Slot, SceneRun> candidates, boolean goingBack, Runnable commit) {
        List<Slot> slots = stack.slots.stream().filter(candidates::containsKey).toList();
        if (slots.isEmpty()) {
            commit.run();
            director.catalog.accept(offers.values());
            return;
        }
        long start = System.nanoTime();
        InputState held = services.mainThread().call(() -> {
            director.loop.pause(true);
            return director.loop.input.held();
        });
        try {
            Map<Slot, Snapshot> inherited = new HashMap<>();
            for (Slot slot : slots) {
                boolean onTop = slot.equals(stack.slots.getLast());
                inherited.put(slot, open(slot, candidates, slot.statesToTry(goingBack), onTop ? held : null));
            }
            commit.run();
            director.catalog.accept(offers.values());
            for (Slot slot : slots) {
                slot.handOver(goingBack ? null : inherited.get(slot));
                director.install(slot, requireNonNull(candidates.remove(slot)));
            }
            services.mainThread().execute(() -> {
                director.loop.overlays.setNotice("");
                director.loop.deck.interrupt("the scene was redeployed");
            });
        } finally {
            stack.show(true);
            onPause.accept(System.nanoTime() - start);
        }
    }

    /** Returns the state that the candidate accepted. One that refuses a state is replaced for the next. */
    private Snapshot open(Slot slot, Map<Slot, SceneRun> candidates, List<Snapshot> states, @Nullable InputState held) {
        for (int i = 0; ; i++) {
            SceneRun run = requireNonNull(candidates.get(slot));
            try {
                Threads.await(run.open(states.get(i), held));
                return states.get(i);
            } catch (FaultException e) {
                if (i == states.size() - 1) {
                    throw e;
                }
                services.faults()
                        .log(
                                e.fault().bundle(),
                                "trying an earlier state, since " + e.fault().cause());
                stack.discard(run);
                SceneRun another = stack.newRun(run.offer, slot);
                candidates.put(slot, another);
                Threads.await(another.load());
            }
        }
    }

    @Override
    public void dismiss(Collection<Bundle> bundles) {
        director.catalog.dismiss(bundles).forEach(director::withdraw);
    }

    @Override
    public void close() {
        hold.close();
    }
}
