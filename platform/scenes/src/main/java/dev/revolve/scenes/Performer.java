package dev.revolve.scenes;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.DirectScene;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.AdaptedScene;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.Snapshot;
import dev.revolve.spi.support.ComponentProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.wiring.BundleWiring;

/** Makes the calls into one instance of a scene. Used on the scene's thread, except where a method says otherwise. */
final class Performer implements Tick {
    final InputState input = new InputState();
    final List<InputEvent> inbox = new ArrayList<>();

    private final Offer offer;
    private final Services services;
    private final SceneScope scope;
    private final Consumer<Call> begin;
    private final StepClock clock = new StepClock();
    private final Consumer<Canvas> painter = canvas -> scene().draw(canvas, clock);
    private final Runnable onContextRestored;
    private @Nullable Map<String, String> bindingsInUse;
    private @Nullable DirectDrawing direct;
    private @Nullable ServiceObjects<Scene> instances;
    volatile @Nullable Scene scene;

    Performer(Offer offer, Services services, SceneScope scope, Consumer<Call> begin, Runnable onContextRestored) {
        this.onContextRestored = onContextRestored;
        this.offer = offer;
        this.services = services;
        this.scope = scope;
        this.begin = begin;
    }

    private void activate() {
        begin.accept(Call.ACTIVATE);
        BundleWiring wiring = offer.bundle.adapt(BundleWiring.class);
        if (wiring != null) {
            // Libraries find the bundle's resources through it, and it marks the threads that the scene starts.
            Thread.currentThread().setContextClassLoader(wiring.getClassLoader());
        }
        instances = services.context().getServiceObjects(offer.reference);
        scene = instances == null ? null : instances.getService();
        if (scene == null) {
            throw new FaultException(ComponentProblems.failedActivation(services.components(), offer.bundle)
                    .orElseGet(() -> Fault.of(
                            offer.bundle, "the scene's service gave no instance", "See the log in the home.")));
        }
    }

    void verify() {
        activate();
        if (scene instanceof AdaptedScene adapted) {
            begin.accept(Call.LOAD);
            adapted.verify(scope);
        }
    }

    void load() throws Exception {
        activate();
        begin.accept(Call.LOAD);
        scene().load(scope);
        if (scene instanceof DirectScene own) {
            direct = new DirectDrawing(own, offer, services, scope, onContextRestored);
        }
    }

    void repeatDirectDrawing() {
        if (direct != null) {
            begin.accept(Call.DRAW);
            direct.repeat();
        }
    }

    void restore(Snapshot snapshot) throws Exception {
        clock.continueFrom(snapshot.ticks());
        if (!snapshot.state().equals(State.NONE)) {
            begin.accept(Call.RESTORE);
            scene().restore(snapshot.state());
        }
    }

    Snapshot save() throws Exception {
        begin.accept(Call.SAVE);
        return new Snapshot(requireNonNull(scene().save(), "save returned null; return State.NONE"), clock.ticks());
    }

    void resume(Values result) {
        begin.accept(Call.RESUME);
        scene().resume(result);
    }

    /** Delivers the inbox, takes the steps that are due, and draws. */
    Command play(long elapsedNanos, Pictures pictures) {
        input.setView(
                scope.viewWidth(),
                scope.viewHeight(),
                services.screen().width(),
                services.screen().height());
        followBindings();
        clock.advance(elapsedNanos);
        Command command = Command.STAY;
        for (int i = 0; i < inbox.size() && isStay(command); i++) {
            input.apply(inbox.get(i));
            if (scope.ui != null) {
                scope.ui.take(inbox.get(i));
            }
            begin.accept(Call.INPUT);
            command = scene().input(input.inView(inbox.get(i)));
        }
        inbox.clear();
        while (isStay(command) && clock.stepIsDue()) {
            command = step();
            clock.endStep();
            input.endStep();
            countPlay();
        }
        if (!isStay(command)) {
            clock.dropDueSteps();
            input.endStep();
        }
        begin.accept(Call.DRAW);
        if (direct != null) {
            direct.draw(pictures.backdrop(), clock.time());
        }
        pictures.own.record(scope.viewWidth(), scope.viewHeight(), painter);
        if (scope.ui != null) {
            scope.ui.paint(pictures.widgets());
        }
        return command;
    }

    @SuppressWarnings("ReferenceEquality") // The map is replaced, never changed.
    private void followBindings() {
        input.deadZone = scope.wishes.deadZone;
        Map<String, String> overrides = services.controls().overrides();
        if (overrides != bindingsInUse) {
            bindingsInUse = overrides;
            input.actions = services.controls().actionsOf(offer.scene);
        }
    }

    private Command step() {
        begin.accept(Call.UPDATE);
        if (scope.ui != null) {
            scope.ui.beginStep(services.screen().width(), services.screen().height(), input);
        }
        Command command = scene().update(this);
        if (scope.ui != null) {
            scope.caret = 0;
            scope.ui.endStep(isStay(command));
            scope.wishes.caret = scope.caret;
        }
        return command;
    }

    private void countPlay() {
        if (offer.ticksPlayed.incrementAndGet() == (long) Probation.SECONDS * Tick.RATE) {
            Probation judge = services.probation().get();
            if (judge != null) {
                judge.passed(offer.bundle);
            }
        }
    }

    static boolean isStay(Command command) {
        return requireNonNull(command, "it returned null; return Command.STAY").action() == Command.Action.STAY;
    }

    void close() throws Exception {
        Scene closing = scene;
        if (closing != null) {
            begin.accept(Call.CLOSE);
            try (AutoCloseable last = closing::close) {
                if (direct != null) {
                    direct.release();
                }
            } finally {
                direct = null;
                scene = null;
                release(closing);
            }
        }
    }

    private void release(Scene instance) {
        try {
            requireNonNull(instances).ungetService(instance);
        } catch (IllegalArgumentException | IllegalStateException e) {
            // Its service has gone, and Felix has released it already.
        }
        instances = null;
    }

    /** On any thread. */
    @Nullable
    AdaptedScene adapted() {
        return scene instanceof AdaptedScene adapted ? adapted : null;
    }

    private Scene scene() {
        return requireNonNull(scene);
    }

    @Override
    public long count() {
        return clock.ticks();
    }

    @Override
    public Input input() {
        return input;
    }
}
