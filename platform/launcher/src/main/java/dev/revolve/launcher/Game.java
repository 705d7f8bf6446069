package dev.revolve.launcher;

import dev.revolve.launcher.guard.ContentBundles;
import dev.revolve.launcher.guard.WeavingGuard;
import dev.revolve.launcher.spi.ContentGuard;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.GameControl;
import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.RetainedState;
import dev.revolve.launcher.spi.StartupTask;
import dev.revolve.launcher.spi.TrustStore;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.launcher.support.Threads;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;

/** One run of the game: starts Felix on another thread, serves as its main thread, and ends it within a deadline. */
public final class Game implements Launch {
    private static final Duration EXIT_TASKS_DEADLINE = Duration.ofSeconds(7);
    private static final Duration FRAMEWORK_STOP_DEADLINE = Duration.ofSeconds(2);
    private static final int PLAYING = -1;

    private final PlaySettings settings;
    private final Installation installation = Installation.current();
    private final MainLoop mainLoop = new MainLoop();
    private final CompletableFuture<@Nullable Void> started = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> ready = new CompletableFuture<>();
    private final CompletableFuture<Thread> exit = new CompletableFuture<>();
    private final AtomicInteger status = new AtomicInteger(PLAYING);
    private final Deque<Runnable> exitTasks = new ConcurrentLinkedDeque<>();
    private final RetainedState retained = new RetainedState();
    private final TrustStore trust;
    private final Framework framework;
    private volatile @Nullable Throwable fatal;

    private Game(PlaySettings settings) {
        this.settings = settings;
        trust = TrustStore.forRun(installation, settings);
        EmbeddedFelix.preload(installation);
        framework = EmbeddedFelix.create(installation, settings.home());
    }

    /**
     * Plays on the calling thread, which must be the process's first, and returns the exit status.
     *
     * @param freshHome whether to forget what earlier runs deployed
     * @param setUp runs on another thread once the game has started, before the shell takes a command
     */
    public static int play(PlaySettings settings, boolean freshHome, BiConsumer<Launch, GameControl> setUp) {
        try (HomeLock lock = HomeLock.take(settings.home())) {
            if (freshHome) {
                Folders.delete(settings.home().resolve("deployed.json"));
            }
            return new Game(settings).run(setUp);
        }
    }

    private int run(BiConsumer<Launch, GameControl> setUp) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::exitAndWait, "revolve-signal"));
        Threads.start("revolve-start", () -> start(setUp));
        mainLoop.serve(failure -> {
            System.err.println("revolve: the main thread failed: " + UserException.describe(failure));
            failure.printStackTrace();
            fatal = failure;
            exit(1);
        });
        return status.get();
    }

    private void start(BiConsumer<Launch, GameControl> setUp) {
        try {
            EmbeddedFelix.start(framework);
            BundleContext context = framework.getBundleContext();
            context.registerService(Launch.class, this, null);
            context.registerService(MainThread.class, mainLoop, null);
            TrustGate gate = new TrustGate(trust, installation, settings.home());
            if (!gate.isOpen()) {
                context.registerService(org.osgi.framework.hooks.resolver.ResolverHookFactory.class, gate, null);
            }
            context.registerService(FelixAccess.class, new FelixInternals(gate), null);
            context.addBundleListener(new Leftovers(context));
            ContentBundles content = new ContentBundles(bundle ->
                    FelixInternals.jarOf(bundle).filter(installation::ships).isPresent());
            context.registerService(ContentGuard.class, new WeavingGuard(context, content), null);
            PlatformStart platform = new PlatformStart(context, this);
            platform.startFirst();
            content.setPlatform(context.getBundles());
            withService(StartupTask.class, task -> task.beforeFirstScene(platform::awaitWindow, platform::startRest));
            platform.awaitWindow();
            withService(StartupTask.class, task -> {
                started.complete(null);
                task.awaitFirstScene();
                platform.startRest();
                task.afterFirstScene();
            });
            HomeLock.emptyTrash(settings.home());
            withService(GameControl.class, GameControl::stack);
            withService(GameControl.class, control -> {
                setUp.accept(this, control);
                ready.complete(null);
            });
        } catch (BundleException | RuntimeException e) {
            if (!exiting()) {
                fatal = e;
                System.err.println("revolve: the platform can't start: " + UserException.describe(e));
                exit(1);
            }
        }
    }

    /** Looks it up for each step, since a step can replace its bundle. Once the game is exiting, it does nothing. */
    private <T> void withService(Class<T> type, Consumer<T> step) {
        if (!exiting()) {
            BundleContext context = framework.getBundleContext();
            ServiceReference<T> reference = context.getServiceReference(type);
            T service = reference == null ? null : context.getService(reference);
            if (service == null) {
                throw new UserException("its " + type.getSimpleName() + " service failed. See logs/ in the home.");
            }
            step.accept(service);
        }
    }

    @Override
    public TrustStore trust() {
        return trust;
    }

    @Override
    public void exit(int requested) {
        if (status.compareAndSet(PLAYING, requested)) {
            exit.complete(Threads.start("revolve-exit", this::shutDown));
        }
    }

    /** On a signal, or when a bundle calls {@code System.exit}. */
    private void exitAndWait() {
        exit(0);
        Threads.join(exit.join(), EXIT_TASKS_DEADLINE.plus(FRAMEWORK_STOP_DEADLINE));
    }

    private void shutDown() {
        Thread tasks = Threads.start("revolve-exit-tasks", () -> {
            for (Runnable task = exitTasks.pollLast(); task != null; task = exitTasks.pollLast()) {
                task.run();
            }
        });
        Threads.join(tasks, EXIT_TASKS_DEADLINE);
        Threads.join(Threads.start("revolve-stop", () -> EmbeddedFelix.stop(framework)), FRAMEWORK_STOP_DEADLINE);
        if (!mainLoop.finish()) {
            Runtime.getRuntime().halt(status.get());
        }
    }

    @Override
    public boolean exiting() {
        return status.get() != PLAYING;
    }

    @Override
    public Registration onExit(Runnable task) {
        exitTasks.add(task);
        return () -> exitTasks.remove(task);
    }

    @Override
    public PlaySettings settings() {
        return settings;
    }

    @Override
    public Installation installation() {
        return installation;
    }

    @Override
    public CompletableFuture<?> started() {
        return started;
    }

    @Override
    public CompletableFuture<?> ready() {
        return ready;
    }

    @Override
    public Optional<Throwable> failure() {
        return Optional.ofNullable(fatal);
    }

    @Override
    public RetainedState retained() {
        return retained;
    }
}
