package dev.revolve.scenes.stack;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Values;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.scenes.lifecycle.Phase;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.scenes.lifecycle.Supervisor;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.Bundle;

/** Deals with the ends of scenes that nobody asked for. The supervisor tells it of them, and all else is on the director's thread. */
final class SceneEnds implements Supervisor.Listener {
    private final DirectorThread thread;
    private final SceneStack stack;
    private final Navigator navigator;
    private final Reconciler reconciler;
    private final FaultResponse response;
    private final StageHolds holds;
    private final Presenter presenter;
    private final Faults faults;

    SceneEnds(
            DirectorThread thread,
            SceneStack stack,
            Navigator navigator,
            Reconciler reconciler,
            FaultResponse response,
            StageHolds holds,
            Presenter presenter,
            Faults faults) {
        this.thread = thread;
        this.stack = stack;
        this.navigator = navigator;
        this.reconciler = reconciler;
        this.response = response;
        this.holds = holds;
        this.presenter = presenter;
        this.faults = faults;
    }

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

    /** Unless the slot is {@code current}, which is as the failure left it, the failure is only reported. */
    void failedIn(Slot slot, boolean current, SceneType type, FaultException failure) {
        if (!current || !stack.slots().contains(slot)) {
            faults.report(failure);
            return;
        }
        presenter.interruptTape("the scene " + slot.id + " failed");
        if (type.withdrawn) {
            faults.report(failure);
            slot.vacate();
            holds.catchUpSoon();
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
        holds.catchUpSoon();
    }

    void failedInTrial(SceneType type, FaultException failure) {
        if (!type.withdrawn) {
            FaultResponse.Decision decision =
                    response.decide(type, failure.withOutcome("It was tried after its deploy."), () -> {});
            if (decision.stands()) {
                faults.report(decision.failure());
            }
        }
    }

    /** See {@link Stage#blame}. */
    void blame(Bundle bundle, FaultException failure) {
        Optional<Slot> topBefore = stack.top();
        Map<Slot, SceneInstance> guilty = new LinkedHashMap<>();
        for (Slot slot : stack.slots()) {
            slot.instance().filter(each -> each.type().bundle.equals(bundle)).ifPresent(each -> guilty.put(slot, each));
        }
        for (SceneInstance instance : stack.instances()) {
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
}
