package dev.revolve.scenes;

import static java.util.stream.Collectors.toSet;

import dev.revolve.api.display.Display;
import dev.revolve.api.input.Control;
import dev.revolve.api.input.Controls;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadButton;
import dev.revolve.api.input.PadDirection;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.Values;
import dev.revolve.api.storage.Options;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.audio.AudioSystem;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.stage.Handover;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.SaveStore;
import dev.revolve.spi.stage.SavedStage;
import dev.revolve.spi.stage.SceneStatus;
import dev.revolve.spi.stage.Stage;
import dev.revolve.spi.stage.StageStatus;
import dev.revolve.spi.ui.UiKit;
import dev.revolve.spi.window.Window;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.util.tracker.ServiceTracker;

/** The {@link Stage} service: wires the director to the scene services, the main thread and other threads' calls. */
@Component(immediate = true)
public final class SceneManager implements Stage {
    private static final RetainedKey<SavedStage> STAGE = RetainedKey.of(SceneManager.class, "stage");

    private static final Duration EXIT_PATIENCE = Duration.ofSeconds(2);
    private static final Duration UPDATE_PATIENCE = Duration.ofSeconds(6);

    private final Services services;
    private final Director director;
    private final ServiceTracker<Scene, ServiceReference<Scene>> tracker;
    private final ServiceRegistration<Controls> controls;
    private final Registration driving;
    private final Registration exitTask;
    private final Registration deviceWatch;
    private final CompletableFuture<Boolean> opened = new CompletableFuture<>();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile long pauseNanos;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
    private volatile @Nullable Probation probation;

    @Reference(cardinality = ReferenceCardinality.OPTIONAL, policyOption = ReferencePolicyOption.GREEDY)
    private volatile @Nullable Deployer deployer;

    @Activate
    public SceneManager(
            BundleContext context,
            @Reference Launch launch,
            @Reference MainThread mainThread,
            @Reference Window window,
            @Reference Renderer renderer,
            @Reference Display display,
            @Reference AudioSystem audio,
            @Reference SaveStore saves,
            @Reference Options options,
            @Reference UiKit ui,
            @Reference CrashMarks marks,
            @Reference Faults faults,
            @Reference ServiceComponentRuntime components) {
        services = new Services(
                context,
                launch,
                mainThread,
                window,
                renderer,
                display,
                audio,
                saves,
                options,
                ui,
                new PlayerControls(launch, mainThread, window.input(), faults),
                marks,
                faults,
                components,
                new Screen(),
                () -> probation,
                () -> deployer);
        services.screen().follow(window);
        SavedStage earlier = launch.retained().remove(STAGE).orElse(null);
        director = new Director(services, earlier == null ? 0 : earlier.frame());
        services.controls().listScenesWith(director.catalog::listed);
        controls = context.registerService(Controls.class, services.controls(), null);
        tracker = trackScenes(context);
        driving = mainThread.drive(director.loop);
        exitTask = launch.onExit(this::close);
        deviceWatch = renderer.onLastDeviceLost(
                why -> director.agenda.post(() -> new Suspension(services).saveAndExit(director.stack, why)));
        var _ = launch.started().thenRun(() -> director.agenda.post(() -> open(earlier)));
    }

    private ServiceTracker<Scene, ServiceReference<Scene>> trackScenes(BundleContext context) {
        ServiceTracker<Scene, ServiceReference<Scene>> scenes = new ServiceTracker<>(context, Scene.class, null) {
            @Override
            public ServiceReference<Scene> addingService(ServiceReference<Scene> reference) {
                Bundle bundle = reference.getBundle();
                if (bundle != null) {
                    director.catalog.add(reference, bundle);
                    director.offersChanged();
                }
                return reference;
            }

            // The instances still work here; once this returns, Declarative Services takes them apart.
            @Override
            public void removedService(ServiceReference<Scene> reference, ServiceReference<Scene> same) {
                if (!closed.get()) {
                    director.withdraw(reference);
                }
            }
        };
        scenes.open();
        return scenes;
    }

    private void open(@Nullable SavedStage earlier) {
        if (earlier != null) {
            continueFrom(earlier, opened);
            return;
        }
        CompletableFuture<Boolean> first = new CompletableFuture<>();
        var _ = first.whenComplete((_, failure) -> {
            if (failure != null) {
                services.faults().announce("revolve: " + UserException.describe(failure));
                services.launch().exit(1);
            }
            opened.complete(true);
        });
        try {
            services.renderer().requireDevice();
            SavedStage suspended = new Suspension(services).take();
            if (suspended != null) {
                continueFrom(suspended, first);
            } else {
                director.open(services.launch().settings().scene(), first);
            }
        } catch (FaultException e) {
            first.completeExceptionally(e);
        }
    }

    private void continueFrom(SavedStage stage, CompletableFuture<Boolean> done) {
        director.stack.slots.addAll(director.stack.slotsFor(stage));
        director.open(null, done);
    }

    @Deactivate
    void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        boolean exiting = services.launch().exiting();
        director.stack.shown().stream()
                .filter(SceneRun::callsSystemExit)
                .forEach(run -> services.faults()
                        .report(run.offer.failure(
                                "it called System.exit, which ends the whole game",
                                "Return a Command instead.",
                                null)));
        exitTask.close();
        deviceWatch.close();
        driving.close();
        services.mainThread().run(director.loop::close);
        director.agenda.close();
        if (!exiting) {
            services.launch().retained().put(STAGE, director.stack.save(_ -> true, director.loop.frame()));
        }
        director.stack.close(exiting ? EXIT_PATIENCE : UPDATE_PATIENCE);
        tracker.close();
        controls.unregister();
        opened.complete(true);
    }

    @Override
    public List<SceneStatus> scenes() {
        Set<Offer> onStack =
                director.stack.shown().stream().map(run -> run.offer).collect(toSet());
        return director.catalog.owners().stream()
                .map(offer -> new SceneStatus(
                        offer.scene,
                        offer.bundle.getBundleId(),
                        offer.bundle.getVersion().toString(),
                        onStack.contains(offer),
                        offer.fault))
                .toList();
    }

    @Override
    public StageStatus status() {
        List<String> stack =
                director.stack.shown().stream().map(run -> run.offer.id()).toList();
        return new StageStatus(
                stack.isEmpty() ? null : stack.getLast(),
                stack,
                director.loop.frame(),
                director.loop.sceneFrames(),
                pauseNanos);
    }

    @Override
    public void go(String id, Values arguments) {
        settle();
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        director.agenda.run(() -> director.go(id, arguments, Command.DEFAULT_FADE_SECONDS, done));
        Threads.await(done);
        settle();
    }

    @Override
    public void frames(int count) {
        settle();
        if (count > 0) {
            awaitOnMainThread(done -> director.loop.after(count, false, done));
            settle();
        }
    }

    @Override
    public void press(Control control, int frames) {
        inject(
                switch (control) {
                    case Key key -> List.of(new InputEvent.KeyDown(key, false), new InputEvent.KeyUp(key));
                    case PadButton button ->
                        List.of(new InputEvent.PadDown(0, button), new InputEvent.PadUp(0, button));
                    case PadDirection way ->
                        List.of(
                                new InputEvent.PadMove(0, way.axis(), way.sign()),
                                new InputEvent.PadMove(0, way.axis(), 0));
                    case MouseButton button -> {
                        InputState now = services.mainThread().call(director.loop.input::held);
                        yield List.of(
                                new InputEvent.MouseDown(button, now.mouseX(), now.mouseY()),
                                new InputEvent.MouseUp(button, now.mouseX(), now.mouseY()));
                    }
                },
                frames);
    }

    @Override
    public void inject(List<InputEvent> events) {
        inject(events, 1);
    }

    private void inject(List<InputEvent> events, int framesBetween) {
        settle();
        awaitOnMainThread(done -> feed(events.iterator(), framesBetween, done));
        settle();
    }

    private void feed(Iterator<InputEvent> events, int framesBetween, Runnable done) {
        director.loop.take(events.next());
        if (events.hasNext()) {
            director.loop.after(framesBetween, true, () -> feed(events, framesBetween, done));
        } else {
            director.loop.after(1, true, done);
        }
    }

    @Override
    public void record(Path file) {
        settle();
        director.agenda.run(() -> new Rewind(services, director).record(file));
    }

    @Override
    public int stopRecording() {
        return services.mainThread().call(() -> {
            if (!director.loop.deck.recording()) {
                throw new UserException("Nothing is being recorded. Start with 'record FILE'.");
            }
            return director.loop.deck.stop();
        });
    }

    @Override
    public int replay(Path file) {
        settle();
        CompletableFuture<Future<Integer>> started = new CompletableFuture<>();
        director.agenda.run(() -> new Rewind(services, director).replay(file, started::complete));
        try {
            return Threads.await(started.join());
        } finally {
            services.mainThread().execute(director.loop.deck::stop);
            settle();
        }
    }

    @Override
    public void showProblem(String text) {
        services.mainThread().execute(() -> director.loop.overlays.setProblem(text));
    }

    private void awaitOnMainThread(Consumer<Runnable> start) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        services.mainThread().run(() -> {
            if (closed.get()) {
                done.complete(true);
            } else {
                start.accept(() -> done.complete(true));
            }
        });
        Threads.await(done);
    }

    @Override
    public Pixels screenshot() {
        settle();
        return services.mainThread().call(director.loop::capture);
    }

    @Override
    public void settle() {
        Threads.await(opened);
        director.agenda.awaitIdle();
        Threads.await(services.mainThread().call(director.loop.overlays::faded));
        director.stack.awaitClosing();
    }

    @Override
    public void blame(Bundle bundle, FaultException failure) {
        director.stack.shown().stream()
                .filter(run -> run.offer.bundle.equals(bundle))
                .forEach(run -> run.fail(failure));
    }

    @Override
    public List<Object> instancesOf(Bundle bundle) {
        return director.stack.shown().stream()
                .filter(run -> run.offer.bundle.equals(bundle))
                .flatMap(run -> java.util.stream.Stream.<Object>ofNullable(run.performer.scene))
                .toList();
    }

    @Override
    public Handover handOver() {
        return new Succession(services, director, nanos -> pauseNanos = nanos);
    }
}
