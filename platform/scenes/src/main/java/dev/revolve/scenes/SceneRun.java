package dev.revolve.scenes;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.AdaptedScene;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.Snapshot;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a scene, as other threads see it: from its activation, through its frames, to the freeing of all
 * that it held. Each future fails with a {@link FaultException} as soon as the scene does.
 */
final class SceneRun {
    /** Under probation, saving takes at most one part in this many of the scene's time. */
    private static final int CHECKPOINT_SHARE = 20;

    private interface Step {
        void run() throws Exception;
    }

    final Offer offer;
    final Slot slot;

    private final Services services;
    private final SceneThread thread;
    private final SceneScope scope;
    final Performer performer;
    private final Registration watch;
    private final Set<CompletableFuture<Boolean>> awaited = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<FaultException> failure = new CompletableFuture<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final CompletableFuture<Boolean> offScreen = new CompletableFuture<>();
    private final AtomicBoolean ending = new AtomicBoolean();
    private Pictures shown;
    private Pictures drawing;
    private long frameNanos;
    private Command command = Command.STAY;
    private long nextCheckpoint = System.nanoTime();
    private volatile boolean frameDone;
    private volatile boolean onStage;
    private volatile boolean checkpointing;
    private volatile Snapshot lastGood = Snapshot.FRESH;

    SceneRun(Offer offer, Slot slot, SharedView shared, Catalog catalog, Watchdog watchdog, Services services) {
        this.offer = offer;
        this.slot = slot;
        this.services = services;
        thread = new SceneThread("scene " + offer.id(), services.launch().settings(), this::playFrame);
        Resources resources = services.renderer().createResources(offer.bundle, thread::extendLoad);
        scope = new SceneScope(offer, slot, shared, resources, catalog, services);
        performer = new Performer(offer, services, scope, thread::begin, this::repeatDirectDrawing);
        shown = new Pictures(services.renderer(), resources);
        drawing = new Pictures(services.renderer(), resources);
        watch = watchdog.watch(this::checkDeadline);
        resources.onFailure(problem -> fail(Call.DRAW.failure(offer, problem)));
        offer.runs.add(this);
    }

    private void repeatDirectDrawing() {
        if (onStage && alive()) {
            var _ = submit(performer::repeatDirectDrawing);
        }
    }

    Future<?> load() {
        return submit(performer::load);
    }

    Future<?> verify() {
        return submit(performer::verify);
    }

    /** Restores, and draws a first picture: after one step with the given keys held, or after none. */
    Future<?> open(Snapshot snapshot, @Nullable InputState held) {
        return submit(() -> {
            performer.restore(snapshot);
            lastGood = snapshot;
            if (held != null) {
                performer.input.copyHeld(held);
            }
            command = performer.play(held == null ? 0 : StepClock.STEP_NANOS, shown);
        });
    }

    /** Lets the scene's effects out, and has its failure, whenever it comes, handed on. */
    void enterStage(Consumer<FaultException> onFailure) {
        onStage = true;
        checkpointing = services.probationOf(offer.bundle).isPresent();
        scope.goLive();
        offer.fault = null;
        var _ = failure.thenAccept(onFailure);
    }

    Future<?> resume(Values result) {
        return submit(() -> performer.resume(result));
    }

    /** The scene's state now or, if it has failed or ended, the last that is known to be good. */
    Snapshot snapshot() {
        Future<?> done = ending.get() ? closed : submit(() -> lastGood = performer.save());
        try {
            Threads.await(done);
        } catch (FaultException e) {
            // The failure has its own way to the director.
        }
        return lastGood;
    }

    @SuppressWarnings("CollectionUndefinedEquality") // Futures are told apart by identity.
    private Future<?> submit(Step step) {
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        awaited.add(result);
        thread.post(() -> {
            if (!failure.isDone() && attempt(step)) {
                result.complete(true);
            }
            awaited.remove(result);
        });
        if (failure.isDone()) {
            result.completeExceptionally(failure.join());
        } else if (ending.get() || offer.withdrawn) {
            result.completeExceptionally(offer.failure("its bundle stopped", "Start the bundle again.", null));
        }
        return result;
    }

    private boolean attempt(Step step) {
        try {
            step.run();
            return true;
        } catch (Throwable e) {
            fail(thread.lastCall().failure(offer, e));
            return false;
        }
    }

    /** Returns whether this is its first failure; later ones are only its consequences. */
    boolean fail(FaultException cause) {
        boolean first = failure.complete(cause);
        awaited.forEach(future -> future.completeExceptionally(failure.join()));
        services.mainThread().wake();
        return first;
    }

    /** For the main thread, when no frame is outstanding. */
    void requestFrame(long elapsedNanos, InputQueue input) {
        frameNanos = elapsedNanos;
        input.moveTo(performer.input, performer.inbox);
        thread.postFrame();
    }

    private void playFrame() {
        if (!alive()) {
            return;
        }
        try {
            command = performer.play(frameNanos, drawing);
            boolean early = checkpointing && services.launch().settings().headless();
            if (early) {
                checkpoint();
            }
            frameDone = true;
            services.mainThread().wake();
            if (checkpointing && !early && System.nanoTime() - nextCheckpoint >= 0) {
                checkpoint();
            }
        } catch (Throwable e) {
            fail(thread.lastCall().failure(offer, e));
        }
    }

    /** Keeps a state for the version before this one to come back to. Headless, that is after every frame. */
    private void checkpoint() throws Exception {
        long start = System.nanoTime();
        lastGood = performer.save();
        nextCheckpoint = start + (System.nanoTime() - start) * CHECKPOINT_SHARE;
        checkpointing = offer.ticksPlayed.get() <= (long) Probation.SECONDS * Tick.RATE;
    }

    /** For the main thread: makes a finished frame the picture, and says whether there was one. */
    boolean takeFrame() {
        if (!frameDone) {
            return false;
        }
        frameDone = false;
        Pictures finished = drawing;
        drawing = shown;
        shown = finished;
        return true;
    }

    /** For the main thread, when no frame is outstanding: what the last frame asked for, once. */
    Command takeCommand() {
        Command taken = command;
        command = Command.STAY;
        return taken;
    }

    /** For the main thread. */
    Pictures pictures() {
        return shown;
    }

    InputWishes wishes() {
        return scope.wishes;
    }

    float loadingProgress() {
        return scope.assets().progress();
    }

    /** Whether another scene is above it, which pauses its sounds. */
    void setCovered(boolean covered) {
        scope.audio().setCovered(covered);
    }

    SceneMemory memory() {
        return SceneMemory.of(scope.assets(), thread.thread(), performer.adapted());
    }

    boolean alive() {
        return !failure.isDone() && !ending.get();
    }

    boolean failed() {
        return failure.isDone();
    }

    private void checkDeadline() {
        Call overdue = thread.overdueCall();
        AdaptedScene adapted = performer.adapted();
        if (overdue == null || (adapted != null && adapted.beingDebugged())) {
            return;
        }
        FaultException overrun = overdue.overrun(
                offer, thread.deadlineOf(overdue), thread.thread(), adapted != null && adapted.canAbort());
        // Read first: whoever waits for this scene ends it as soon as it fails, and tells of that itself.
        boolean unheard = ending.get() && !onStage;
        if (fail(overrun) && unheard) {
            services.faults().report(overrun);
        }
        if (adapted != null && adapted.canAbort()) {
            adapted.abort();
        } else {

            thread.thread().interrupt();
            closed.complete(false);
        }
    }

    /** Saves and closes the scene, because its service is going. The picture stays. */
    Future<?> retire() {
        return end(onStage);
    }

    /** Closes the scene, and frees all that it held. Its picture must have left the screen. */
    Future<?> discard() {
        offScreen.complete(true);
        return end(false);
    }

    /** For a scene whose next version has taken over its state: what it writes while it closes must not count. */
    void mute() {
        scope.mute();
    }

    private Future<?> end(boolean save) {
        if (ending.compareAndSet(false, true)) {
            thread.post(() -> {
                if (save && !failure.isDone()) {
                    attempt(() -> lastGood = performer.save());
                }
                attempt(performer::close);
                thread.finish();
            });
            Threads.start("revolve-close " + offer.id(), this::free);
        }
        // A scene that stops its own bundle must not wait for itself.
        return Thread.currentThread().equals(thread.thread()) ? CompletableFuture.completedFuture(true) : closed;
    }

    /** What the scene owns, a library above all, may go only when its thread has; a stuck one keeps it. */
    private void free() {
        while (!Threads.join(thread.thread(), Watchdog.BEAT)) {
            if (closed.isDone() && offScreen.isDone()) {
                watch.close();
                offer.runs.remove(this);
                scope.assets().close();
                Threads.join(thread.thread(), Duration.ofDays(1));
            }
        }
        watch.close();
        closed.completeOnTimeout(false, thread.deadlineOf(Call.CLOSE).toMillis(), TimeUnit.MILLISECONDS);
        scope.closeOwned();
        offer.runs.remove(this);
        if (!offScreen.isDone()) {
            closed.complete(true);
            offScreen.join();
        }
        scope.assets().close();
        scope.closeOwnedWhileShown();
        closed.complete(true);
    }

    /** Whether the scene is ending the process. */
    boolean callsSystemExit() {
        return Arrays.stream(thread.thread().getStackTrace())
                .anyMatch(at -> at.getClassName().equals("java.lang.Runtime")
                        && at.getMethodName().equals("exit"));
    }
}
