package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneKind;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Probation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;

/** Decides what is on the stage: after a command, after a fault, and when bundles come and go. */
final class Director {
    private static final String UNKNOWN_REMEDY = "Check the id, or deploy the bundle that has the scene.";

    final Catalog catalog = new Catalog();
    final Agenda agenda;
    final FrameLoop loop;
    final SceneStack stack;

    private final Services services;
    private final Navigator navigator;
    private final AtomicInteger handovers = new AtomicInteger();
    private final AtomicBoolean catchUpQueued = new AtomicBoolean();
    private final List<Runnable> afterHandover = new ArrayList<>();
    private boolean opened;

    Director(Services services, long firstFrame) {
        this.services = services;
        agenda = new Agenda(services);
        TapeDeck deck =
                new TapeDeck(services, (id, arguments, done) -> agenda.post(() -> goAsRecorded(id, arguments, done)));
        loop = new FrameLoop(
                services,
                deck,
                firstFrame,
                agenda::busy,
                (run, command) -> agenda.post(() -> obey(run.slot, run.offer, command)));
        stack = new SceneStack(services, catalog, loop);
        navigator = new Navigator(services, catalog, stack, loop, this::install);
    }

    /** Shows the first scene: the one asked for, or what an earlier manager left, or the menu. */
    void open(@Nullable String firstScene, CompletableFuture<Boolean> done) {
        opened = true;
        if (firstScene == null) {
            catchUp();
            done.complete(true);
        } else {
            catalog.catchUp().forEach(services.faults()::report);
            go(firstScene, Values.EMPTY, 0, done);
        }
    }

    private void goAsRecorded(String id, Values arguments, CompletableFuture<Boolean> done) {
        go(id, arguments, Command.DEFAULT_FADE_SECONDS, done);
        if (done.isCompletedExceptionally()) {
            stack.show(false);
        }
    }

    /** For the shell: enters a scene in place of the whole stack. */
    void go(String id, Values arguments, float fadeSeconds, CompletableFuture<Boolean> done) {
        Offer offer = catalog.owner(id);
        try {
            navigator.enter(offerOf(id), arguments, 0, fadeSeconds, () -> loop.deck.went(id, arguments));
            done.complete(true);
        } catch (FaultException e) {
            if (!rollBack(requireNonNull(offer), e, () -> go(id, arguments, fadeSeconds, done))) {
                done.completeExceptionally(services.faults().record(e));
            }
        } catch (RuntimeException e) {
            done.completeExceptionally(e);
        }
    }

    /** Throws if no bundle offers the scene. */
    Offer offerOf(String id) {
        Offer offer = catalog.owner(id);
        if (offer == null) {
            throw new UserException("Unknown scene: " + navigator.unknown(id) + ". " + UNKNOWN_REMEDY);
        }
        return offer;
    }

    private void obey(Slot slot, Offer author, Command command) {
        int index = stack.slots.indexOf(slot);
        if (index < 0) {
            return;
        }
        switch (command.action()) {
            case STAY -> {}
            case EXIT -> services.launch().exit(0);
            case POP -> navigator.pop(slot, command.values(), command.fadeSeconds(), this::ensureScene);
            case GO -> enter(slot, author, command, index);
            case PUSH -> enter(slot, author, command, index + 1);
            case PAUSE ->
                obey(
                        slot,
                        author,
                        catalog.best(SceneKind.PAUSE)
                                .map(screen -> Command.push(screen.id(), Values.of("scene", slot.id))
                                        .fade(command.fadeSeconds()))
                                .orElseGet(Command::pop));
            case HOME -> {
                SceneRun first = stack.slots.getFirst().run;
                boolean fromMenu = index > 0 && first != null && first.offer.scene.kind() == SceneKind.MENU;
                navigator.pop(
                        stack.slots.get(fromMenu ? 1 : 0), Values.EMPTY, command.fadeSeconds(), this::ensureScene);
            }
        }
    }

    private void enter(Slot from, Offer author, Command command, int kept) {
        Offer offer = catalog.owner(command.target());
        Runnable again = () -> obey(from, author, command);
        if (offer == null && handovers.get() > 0) {
            afterHandover.add(again);
            return;
        }
        try {
            if (offer == null) {
                throw author.failure(navigator.unknown(command.target()), UNKNOWN_REMEDY, null);
            }
            navigator.enter(offer, command.values(), kept, command.fadeSeconds(), () -> {});
        } catch (FaultException e) {
            if (offer == null || !rollBack(offer, e, again)) {
                tell(e);
                stack.show(false);
            }
        }
    }

    /** Puts an instance that has proved itself into its slot. */
    void install(Slot slot, SceneRun run) {
        slot.run = run;
        slot.failedOffer = null;
        run.enterStage(failure -> agenda.post(() -> handleFailure(run, failure)));
    }

    private void handleFailure(SceneRun run, FaultException failure) {
        Slot slot = run.slot;
        if (!run.equals(slot.run) || !stack.slots.contains(slot) || run.offer.withdrawn) {
            services.faults().report(failure);
            return;
        }
        services.mainThread().run(() -> loop.deck.interrupt("the scene " + slot.id + " failed"));
        run.offer.fault = failure.fault();
        slot.failedOffer = run.offer;
        var _ = run.retire();
        if (!rollBack(run.offer, failure, () -> {})) {
            stack.slots.remove(slot);
            tell(failure.withOutcome("The scene was ended."));
            ensureScene();
            stack.top().filter(Slot::live).ifPresent(next -> Navigator.resume(requireNonNull(next.run), Values.EMPTY));
            stack.show(false);
        }
    }

    /** If the version is on probation, has the one before brought back, then runs a task, and returns true. */
    private boolean rollBack(Offer offer, FaultException failure, Runnable then) {
        Probation judge =
                offer.withdrawn ? null : services.probationOf(offer.bundle).orElse(null);
        if (judge == null) {
            return false;
        }
        Registration hold = hold();
        Registration work = agenda.expect();
        var _ = judge.rollBack(offer.bundle, failure).whenComplete((_, _) -> {
            hold.close();
            agenda.post(then);
            work.close();
        });
        return true;
    }

    private void tell(FaultException failure) {
        services.faults().report(failure);
        String report = services.launch().installation().isGame()
                ? "\nA report to send is in " + services.faults().reportFile()
                : "";
        services.mainThread().run(() -> loop.overlays.setNotice(failure.fault().message() + report));
    }

    /** Keeps the stage as it is while bundles change. On any thread. */
    Registration hold() {
        handovers.incrementAndGet();
        AtomicBoolean released = new AtomicBoolean();
        return () -> {
            if (released.compareAndSet(false, true)) {
                handovers.decrementAndGet();
                offersChanged();
            }
        };
    }

    /** Has the scenes of a service that is going save and close, and waits for that. On any thread. */
    void withdraw(ServiceReference<Scene> reference) {
        Offer offer = catalog.withdraw(reference);
        if (offer != null) {
            offer.runs.stream().map(SceneRun::retire).toList().forEach(Threads::await);
            offersChanged();
        }
    }

    /** On any thread. */
    void offersChanged() {
        if (catchUpQueued.compareAndSet(false, true)) {
            agenda.post(() -> {
                catchUpQueued.set(false);
                catchUp();
            });
        }
    }

    /** Brings the stack into line with the services that there are. */
    private void catchUp() {
        if (!opened || handovers.get() > 0 || services.launch().exiting()) {
            return;
        }
        catalog.catchUp().forEach(services.faults()::report);
        Slot topBefore = stack.top().orElse(null);
        boolean changed = stack.slots.isEmpty();
        for (Slot slot : stack.slots) {
            // A failure that the director has yet to hear of is handled when it does.
            if (!slot.live()
                    && (slot.run == null
                            || !slot.run.failed()
                            || slot.run.offer.withdrawn
                            || slot.failedOffer != null)) {
                changed |= revive(slot);
            }
        }
        changed |= ensureScene();
        if (changed) {
            services.mainThread().run(() -> loop.deck.interrupt("the scene's bundle changed"));
            stack.show(topBefore != null && topBefore.equals(stack.top().orElse(null)));
        }
        List.copyOf(afterHandover).forEach(agenda::post);
        afterHandover.clear();
    }

    /** Gives a slot a new instance if its id is on offer, or else hides it. Says whether the screen changes. */
    private boolean revive(Slot slot) {
        boolean wasShown = slot.run != null;
        slot.saved = slot.statesToTry(false).getFirst();
        slot.run = null;
        Offer offer = catalog.owner(slot.id);
        if (offer == null) {
            return wasShown;
        }
        if (offer.equals(slot.failedOffer)) {
            stack.slots.remove(slot);
            return true;
        }
        try {
            install(
                    slot,
                    stack.prepare(
                            offer, slot, slot.saved, slot.equals(stack.slots.getLast()) ? new InputState() : null));
        } catch (FaultException e) {
            if (!offer.withdrawn) {
                offer.fault = e.fault();
                stack.slots.remove(slot);
                tell(e);
            }
        }
        return true;
    }

    /** With nothing to show, enters a menu beneath the hidden slots, or readies the built-in screen. */
    private boolean ensureScene() {
        if (stack.top().isPresent()) {
            return false;
        }
        for (Offer menu; (menu = catalog.best(SceneKind.MENU).orElse(null)) != null; ) {
            Slot slot = stack.newSlot(menu.id(), Values.EMPTY);
            try {
                SceneRun run = navigator.prepare(menu, slot);
                stack.slots.addFirst(slot);
                install(slot, run);
                return true;
            } catch (FaultException e) {
                if (!rollBack(menu, e, () -> {})) {
                    tell(e);
                }
            }
        }
        // A shipped game with no menu has nothing more to show when its last scene ends.
        if (services.launch().installation().isGame()
                && stack.slots.isEmpty()
                && !stack.shown().isEmpty()
                && catalog.owners().stream().allMatch(offer -> offer.fault == null)) {
            services.launch().exit(0);
        }
        String advice = adviceForNoScene();
        services.mainThread().run(() -> loop.overlays.setEmptyText(advice));
        return true;
    }

    private String adviceForNoScene() {
        String deploy = "Type 'deploy FILE.jar' in the shell, or put a bundle into\n"
                + services.launch().settings().home().resolve("deploy");
        return catalog.owners().isEmpty()
                ? "No bundle offers a scene.\n\n" + deploy
                : "There is no working menu. In the shell, 'scenes' lists the scenes and 'go ID' enters one.\n\n"
                        + deploy;
    }
}
