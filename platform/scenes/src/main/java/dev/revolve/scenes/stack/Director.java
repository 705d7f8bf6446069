package dev.revolve.scenes.stack;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneKind;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.scenes.catalog.Catalog;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.scenes.lifecycle.Activity;
import dev.revolve.scenes.lifecycle.Call;
import dev.revolve.scenes.lifecycle.Phase;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.scenes.lifecycle.Scheduler;
import dev.revolve.scenes.lifecycle.Supervisor;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.Handover;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.ServiceReference;

/**
 * Decides what is on the stage: after a command, after a fault, and when bundles come and go. Its public methods are for
 * any thread, and turn into tasks for the {@link DirectorThread}.
 */
public final class Director {
    private final Scheduler scheduler;
    private final GameRules rules;
    private final Faults faults;
    private final Catalog catalog;
    private final Presenter presenter;
    private final Activity activity;
    private final DirectorThread thread;
    private final Supervisor supervisor;
    private final SceneStack stack;
    private final Navigator navigator;
    private final FaultResponse response;
    private final Reconciler reconciler;
    private final StackHandover.Parts handoverParts;

    private final AtomicInteger holds = new AtomicInteger();
    private final AtomicBoolean catchUpQueued = new AtomicBoolean();
    private final List<Runnable> afterHolds = new ArrayList<>();
    private final Set<CompletableFuture<Boolean>> entering = ConcurrentHashMap.newKeySet();
    private boolean opened;
    private volatile long pauseNanos;

    public Director(
            Supervisor.Setup setup,
            Activity activity,
            Catalog catalog,
            Presenter presenter,
            GameRules rules,
            Faults faults,
            Supplier<@Nullable Probation> probation) {
        this.activity = activity;
        this.catalog = catalog;
        this.presenter = presenter;
        this.rules = rules;
        this.faults = faults;
        scheduler = setup.scheduler();
        thread = new DirectorThread(scheduler, activity, faults);
        supervisor = new Supervisor(setup, activity, new Ends());
        stack = new SceneStack(
                scheduler,
                supervisor,
                presenter,
                rules.seed(),
                bundle -> Optional.ofNullable(probation.get())
                        .filter(judge -> judge.watches(bundle))
                        .isPresent(),
                (slot, type, failure) ->
                        thread.post(() -> failedIn(slot, slot.state() == Slot.State.FAILING, type, failure)));
        navigator = new Navigator(stack, presenter);
        response = new FaultResponse(probation, faults, presenter, rules.shipped(), this::holdUntilThen);
        reconciler = new Reconciler(catalog, stack, navigator, presenter, response, rules);
        SceneTrials trials = new SceneTrials(
                scheduler,
                supervisor,
                faults,
                rules.patient(),
                (type, failure) -> thread.post(() -> failedInTrial(type, failure)));
        handoverParts = new StackHandover.Parts(scheduler, thread, catalog, stack, presenter, trials, faults);
    }

    /** Shows the menu, or what an earlier manager or run left. Returns whether all of that has come to play since. */
    public BooleanSupplier open(@Nullable SavedStage earlier) {
        List<Slot> slots = new ArrayList<>();
        thread.run(() -> {
            if (earlier != null) {
                stack.seedFrom(earlier);
                slots.addAll(stack.slotsFor(earlier));
                slots.forEach(slot -> stack.add(stack.slots().size(), slot));
            }
            opened = true;
            catchUp();
        });
        return () -> {
            AtomicBoolean played = new AtomicBoolean();
            thread.run(() -> played.set(slots.stream().allMatch(Slot::hasPlayed)));
            return played.get();
        };
    }

    /** Shows a first scene. If it can't be entered, that throws, or with {@code wait} the game waits for one that can. */
    public void openWith(String id, boolean wait) {
        CompletableFuture<Boolean> done = newEntry();
        thread.run(() -> {
            opened = true;
            catalog.catchUp().forEach(faults::report);
            Registration hold = hold();
            var _ = done.whenComplete((_, failure) -> {
                if (failure != null && wait) {
                    thread.post(() -> waitFor(id, failure));
                }
                hold.close();
            });
            go(id, Values.EMPTY, 0, done);
        });
        try {
            scheduler.await(done);
        } catch (UserException e) {
            if (!wait) {
                throw e;
            }
        }
    }

    private void waitFor(String id, Throwable failure) {
        faults.announce("revolve: " + UserException.describe(failure) + " The game waits for a version that works.");
        Slot slot = stack.newSlot(id, Values.EMPTY);
        Optional.ofNullable(catalog.owner(id))
                .filter(type -> type.fault != null)
                .ifPresent(slot::failed);
        stack.add(stack.slots().size(), slot);
    }

    /** Enters a scene in place of the whole stack. If that fails, the game goes on as it was. */
    public CompletableFuture<Boolean> go(String id, Values arguments) {
        CompletableFuture<Boolean> done = newEntry();
        thread.post(() -> go(id, arguments, Command.DEFAULT_FADE_SECONDS, done));
        return done;
    }

    /** Nobody must wait for it beyond the end of the director. */
    @SuppressWarnings("UndefinedEquals") // Futures are told apart by identity.
    private CompletableFuture<Boolean> newEntry() {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        entering.add(done);
        var _ = done.whenComplete((_, _) -> entering.remove(done));
        if (thread.isClosed()) {
            done.completeExceptionally(DirectorThread.stopped());
        }
        return done;
    }

    private void go(String id, Values arguments, float fadeSeconds, CompletableFuture<Boolean> done) {
        SceneType type = catalog.owner(id);
        try {
            navigator.enter(catalog.require(id), arguments, 0, fadeSeconds, () -> presenter.went(id, arguments));
            done.complete(true);
        } catch (FaultException e) {
            FaultResponse.Decision decision =
                    response.decide(requireNonNull(type), e, () -> go(id, arguments, fadeSeconds, done));
            if (decision.stands()) {
                done.completeExceptionally(faults.record(decision.failure()));
            }
        } catch (RuntimeException e) {
            done.completeExceptionally(e);
        }
    }

    /** Has the scenes play again after {@link Presenter#pause}. */
    public void playOn() {
        thread.post(() -> stack.show(false));
    }

    /** For what a scene's frame has asked. The frame loop has paused. */
    public void obey(SceneInstance author, Command command) {
        thread.post(() -> obeyNow(author, command));
    }

    private void obeyNow(SceneInstance author, Command command) {
        Slot slot = stack.slotOf(author).orElse(null);
        if (slot == null) {
            return;
        }
        List<Slot> slots = stack.slots();
        int index = slots.indexOf(slot);
        switch (command.action()) {
            case STAY -> {}
            case EXIT -> rules.exit().run();
            case POP -> navigator.pop(slot, command.values(), command.fadeSeconds(), reconciler::ensureScene);
            case GO -> enter(author, command, index);
            case PUSH -> enter(author, command, index + 1);
            case PAUSE ->
                obeyNow(
                        author,
                        catalog.best(SceneKind.PAUSE)
                                .map(screen -> Command.push(screen.id(), Values.of("scene", slot.id))
                                        .fade(command.fadeSeconds()))
                                .orElseGet(Command::pop));
            case HOME -> {
                boolean fromMenu = index > 0
                        && slots.getFirst()
                                .instance()
                                .filter(first -> first.type().scene.kind() == SceneKind.MENU)
                                .isPresent();
                navigator.pop(
                        slots.get(fromMenu ? 1 : 0), Values.EMPTY, command.fadeSeconds(), reconciler::ensureScene);
            }
        }
    }

    private void enter(SceneInstance author, Command command, int kept) {
        SceneType type = catalog.owner(command.target());
        Runnable again = () -> obeyNow(author, command);
        if (kept >= SceneStack.MAX_DEPTH) {
            blameNow(
                    author.type().bundle,
                    author.type()
                            .failure(
                                    "it pushed '" + command.target() + "' onto a stack of " + kept
                                            + " scenes, which is the limit",
                                    "Use go where a scene need not be come back to.",
                                    null));
        } else if (type == null && holds.get() > 0) {
            afterHolds.add(again);
        } else if (type == null) {
            response.tell(author.type().failure(catalog.unknown(command.target()), Catalog.UNKNOWN_REMEDY, null));
            stack.show(false);
        } else {
            try {
                navigator.enter(type, command.values(), kept, command.fadeSeconds(), () -> {});
            } catch (FaultException e) {
                FaultResponse.Decision decision = response.decide(type, e, again);
                if (decision.stands()) {
                    response.tell(decision.failure());
                    stack.show(false);
                }
            }
        }
    }

    /** On the supervisor's thread. */
    private final class Ends implements Supervisor.Listener {
        @Override
        public void failed(SceneInstance instance, FaultException failure, Phase phase) {
            if (phase == Phase.PLAYING && !thread.isClosed()) {
                thread.post(() -> {
                    Optional<Slot> slot = stack.slotOf(instance);
                    if (slot.isPresent()) {
                        failedIn(slot.get(), slot.get().isOccupiedBy(instance), instance.type(), failure);
                    } else {
                        faults.report(failure);
                    }
                });
            } else if (phase == Phase.CLOSING && instance.request().trial()) {
                faults.log(
                        failure.fault().bundle(),
                        "after its trial, " + failure.fault().cause());
            } else if (phase == Phase.CLOSING || phase == Phase.PLAYING) {
                faults.report(failure);
            }
            // In any other phase, whoever is preparing the instance gets the failure.
        }

        @Override
        public void left(SceneInstance instance) {
            thread.post(() -> stack.slotOf(instance)
                    .filter(slot -> slot.isOccupiedBy(instance))
                    .ifPresent(slot -> {
                        if (stack.top().equals(Optional.of(slot))) {
                            navigator.pop(slot, Values.EMPTY, Command.DEFAULT_FADE_SECONDS, reconciler::ensureScene);
                        } else {
                            stack.remove(List.of(slot));
                            stack.show(true);
                        }
                    }));
        }
    }

    /** @param current whether the slot is still as the failure left it */
    private void failedIn(Slot slot, boolean current, SceneType type, FaultException failure) {
        if (!current || !stack.slots().contains(slot)) {
            faults.report(failure);
            return;
        }
        presenter.interruptTape("the scene " + slot.id + " failed");
        if (type.withdrawn) {
            faults.report(failure);
            slot.vacate();
            scenesChanged();
            return;
        }
        Optional<Slot> topBefore = stack.top();
        if (reconciler.fail(slot, type, failure)) {
            goOnWithout(topBefore);
        }
    }

    /** After slots have been taken off the stack. */
    private void goOnWithout(Optional<Slot> topBefore) {
        reconciler.ensureScene();
        boolean sameTop = topBefore.isPresent() && topBefore.equals(stack.top());
        if (!sameTop) {
            stack.resumeTop(Values.EMPTY);
        }
        stack.show(sameTop);
        scenesChanged();
    }

    private void failedInTrial(SceneType type, FaultException failure) {
        if (!type.withdrawn) {
            FaultResponse.Decision decision =
                    response.decide(type, failure.withOutcome("It was tried after its deploy."), () -> {});
            if (decision.stands()) {
                faults.report(decision.failure());
            }
        }
    }

    /** See {@link Stage#blame}. */
    public void blame(Bundle bundle, FaultException failure) {
        thread.post(() -> blameNow(bundle, failure));
    }

    private void blameNow(Bundle bundle, FaultException failure) {
        Optional<Slot> topBefore = stack.top();
        Map<Slot, SceneInstance> guilty = new LinkedHashMap<>();
        for (Slot slot : stack.slots()) {
            slot.instance().filter(each -> each.type().bundle.equals(bundle)).ifPresent(each -> guilty.put(slot, each));
        }
        for (SceneInstance instance : supervisor.instances()) {
            if (instance.type().bundle.equals(bundle) && instance.status().shown()) {
                var _ = instance.stop(false);
            } else if (instance.type().bundle.equals(bundle)) {
                instance.fail(failure);
            }
        }
        FaultResponse.Decision decision = response.decide(bundle, failure, () -> {});
        guilty.forEach((slot, instance) -> {
            instance.type().fault = decision.failure().fault();
            slot.failed(instance.type());
        });
        if (!guilty.isEmpty()) {
            presenter.interruptTape("a scene failed");
        }
        if (decision.stands() && guilty.isEmpty()) {
            faults.report(decision.failure());
        } else if (decision.stands()) {
            guilty.forEach((slot, instance) -> reconciler.end(slot, instance.type()));
            response.tell(decision.failure().withOutcome("The scene was ended."));
            goOnWithout(topBefore);
        }
    }

    /** Content has asked to end the process, on the calling thread. */
    public void exitRequested(Bundle bundle, ExitRequest request) {
        List<SceneInstance> all = supervisor.instances();
        List<SceneInstance> callers =
                all.stream().filter(SceneInstance::runsThisThread).toList();
        if (callers.isEmpty()) {
            callers = all.stream()
                    .filter(each -> each.type().bundle.equals(bundle) && each.alive())
                    .toList();
        }
        if (callers.size() == 1 || request.status() == 0) {
            callers.forEach(each -> each.exit(request));
        } else {
            blame(bundle, new FaultException(Call.exitFault(Fault.nameOf(bundle), "", request), request));
        }
    }

    /** Keeps the stage as it is while bundles change. */
    private Registration hold() {
        holds.incrementAndGet();
        AtomicBoolean released = new AtomicBoolean();
        return () -> {
            if (released.compareAndSet(false, true)) {
                holds.decrementAndGet();
                scenesChanged();
            }
        };
    }

    private Registration holdUntilThen(Runnable task) {
        Registration hold = hold();
        Registration changing = activity.begin();
        return () -> {
            hold.close();
            thread.post(task);
            changing.close();
        };
    }

    public Handover handOver() {
        return new StackHandover(handoverParts, hold(), this::withdraw, nanos -> pauseNanos = nanos);
    }

    /** How long the game stood still in the last hand-over. */
    public long pauseNanos() {
        return pauseNanos;
    }

    public void add(ServiceReference<Scene> reference, Bundle bundle) {
        catalog.add(reference, bundle);
        scenesChanged();
    }

    /** Has the scenes of a service that is going save and close, and waits for that. */
    public void withdraw(ServiceReference<Scene> reference) {
        SceneType type = catalog.withdraw(reference);
        if (type != null && !thread.isClosed()) {
            supervisor.instances().stream()
                    .filter(instance -> instance.type().equals(type))
                    .map(instance -> instance.stop(true))
                    .toList()
                    .forEach(scheduler::await);
            scenesChanged();
        }
    }

    private void scenesChanged() {
        if (catchUpQueued.compareAndSet(false, true)) {
            thread.post(() -> {
                catchUpQueued.set(false);
                catchUp();
            });
        }
    }

    private void catchUp() {
        if (opened && holds.get() == 0 && !rules.exiting().getAsBoolean()) {
            catalog.catchUp().forEach(faults::report);
            reconciler.catchUp();
            afterHolds.forEach(thread::post);
            afterHolds.clear();
        }
    }

    /** Runs a task on the director's thread, while no scene plays, and waits for it. */
    public void whilePaused(Consumer<StackEditor> task) {
        thread.run(() -> {
            presenter.pause(false);
            try {
                task.accept(new StackEditor(stack, catalog));
            } finally {
                stack.show(false);
            }
        });
    }

    /** As {@link #whilePaused}, for a game that is about to end. It does not wait. */
    public void atLast(Consumer<StackEditor> task) {
        thread.post(() -> task.accept(new StackEditor(stack, catalog)));
    }

    /** What is on the screen, bottom first. */
    public List<SceneInstance> shown() {
        return stack.shown();
    }

    public List<SceneInstance> instances() {
        return supervisor.instances();
    }

    /** Waits until every change that has begun is on the screen, and the scenes that have left are closed. */
    public void settle() {
        do {
            scheduler.await(activity.idle());
            if (!thread.isClosed()) {
                stack.awaitClosing();
            }
        } while (activity.busy());
    }

    /**
     * Ends every scene, once the frame loop has stopped.
     *
     * @param last gets the stack first, unless the director is still busy after half the time
     */
    public void close(Duration patience, @Nullable Consumer<StackEditor> last) {
        Future<?> stopped = thread.close(() -> {
            if (last != null) {
                last.accept(new StackEditor(stack, catalog));
            }
        });
        entering.forEach(done -> done.completeExceptionally(DirectorThread.stopped()));
        // The director may be waiting for one of these.
        supervisor.instances().stream().filter(each -> !each.status().shown()).forEach(each -> {
            var _ = each.stop(false);
        });
        if (last != null) {
            scheduler.await(stopped, patience.dividedBy(2));
        }
        supervisor.close(patience);
    }
}
