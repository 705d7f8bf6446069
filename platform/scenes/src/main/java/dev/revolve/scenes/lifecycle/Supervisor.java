package dev.revolve.scenes.lifecycle;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.fault.FaultException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that owns the {@link Lifecycle} of every instance. It takes events from all others, checks deadlines,
 * and never waits or runs a scene's code.
 */
public final class Supervisor {
    /**
     * What instances run on.
     *
     * @param deadlines turns the usual time for a call into what this run allows
     * @param lockstep whether the frame loop waits for each frame, as it does headless
     */
    public record Setup(
            Scheduler scheduler,
            SceneCode.Factory scenes,
            UnaryOperator<Duration> deadlines,
            boolean lockstep,
            Runnable wakeFrameLoop) {}

    /** Hears of ends that nobody asked for, on the supervisor's thread. It must not wait. */
    public interface Listener {
        /** Once for an instance, with the phase that it was in. */
        void failed(SceneInstance instance, FaultException failure, Phase phase);

        /** The scene has ended with the status that means that the player is leaving. */
        void left(SceneInstance instance);
    }

    private final Setup setup;
    private final Activity activity;
    private final Supplier<Listener> listener;
    private final Scheduler.Worker worker;
    private final Scheduler.Worker cleaner;
    private final List<Lifecycle> watched = new ArrayList<>();
    private final List<SceneInstance> instances = new CopyOnWriteArrayList<>();
    private final Queue<Runnable> events = new ArrayDeque<>();
    private final Runnable drain = this::drain;
    private boolean retired;
    private volatile boolean closed;

    public Supervisor(Setup setup, Activity activity, Supplier<Listener> listener) {
        this.setup = setup;
        this.activity = activity;
        this.listener = listener;
        worker = setup.scheduler().newWorker("revolve-supervisor", CallTimer.BEAT, this::beat);
        cleaner = setup.scheduler().newWorker("revolve-cleaner");
    }

    /** Makes an instance, which begins to load. On any thread. */
    public SceneInstance start(SceneRequest request) {
        SceneInstance instance;
        synchronized (instances) {
            if (closed || request.type().withdrawn) {
                throw new SceneCancelled(request.type());
            }
            instance = new SceneInstance(request, this, setup);
            instance.load();
            instances.add(instance);
        }
        return instance;
    }

    /** Those that are not freed yet. It has all of a type that was marked as withdrawn before. On any thread. */
    public List<SceneInstance> instances() {
        synchronized (instances) {
            return List.copyOf(instances);
        }
    }

    /** Ends all instances, none of which may be on the screen, and then its threads. It waits for that. */
    public void close(Duration patience) {
        closed = true;
        long end = setup.scheduler().nanoTime() + patience.toNanos();
        instances().reversed().stream()
                .map(instance -> instance.discard(false))
                .toList()
                .forEach(freed -> setup.scheduler()
                        .await(freed, Duration.ofNanos(end - setup.scheduler().nanoTime())));
        synchronized (events) {
            retired = true;
            cleaner.finish(() -> {});
            worker.finish(() -> {});
        }
    }

    /** Once its thread has gone, a late event still gets its answer, from the thread that brings it. */
    void post(Runnable event) {
        synchronized (events) {
            events.add(event);
            if (!retired) {
                worker.post(drain);
                return;
            }
        }
        drain.run();
    }

    private synchronized void drain() {
        for (Runnable event = nextEvent(); event != null; event = nextEvent()) {
            event.run();
        }
    }

    private @Nullable Runnable nextEvent() {
        synchronized (events) {
            return events.poll();
        }
    }

    /** For an event that may change the stage, which then counts as changing until the listener has heard of it. */
    void postEnd(Runnable event) {
        Registration changing = activity.begin();
        post(() -> {
            try (changing) {
                event.run();
            }
            setup.wakeFrameLoop().run();
        });
    }

    /** For work that may take a while, but runs no code of a scene's. */
    void cleanUp(Runnable task) {
        synchronized (events) {
            Scheduler.Worker free = retired ? setup.scheduler().newWorker("revolve-cleaner") : cleaner;
            free.post(task);
            if (retired) {
                free.finish(() -> {});
            }
        }
    }

    Listener listener() {
        return listener.get();
    }

    void watch(Lifecycle lifecycle) {
        watched.add(lifecycle);
    }

    void forget(Lifecycle lifecycle, SceneInstance instance) {
        watched.remove(lifecycle);
        instances.remove(instance);
    }

    private synchronized void beat() {
        for (int i = watched.size() - 1; i >= 0; i--) {
            watched.get(i).checkDeadline();
        }
    }
}
