package dev.revolve.deploy;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.support.Throwables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Makes the calls into Felix that run a bundle's own code, each on a disposable thread with a deadline. A bundle that
 * sticks in one is quarantined: hidden from the resolver and never refreshed, which would hold Felix's global lock.
 */
final class Lifecycle {
    private static final String THREAD_PREFIX = "revolve-lifecycle ";
    private static final Duration DEADLINE = Duration.ofSeconds(10);
    private static final Duration STOP_DEADLINE = Duration.ofSeconds(12);

    private final PlaySettings settings;
    private final Faults faults;
    private final FrameworkWiring wiring;
    private final Set<Long> quarantined;

    interface Call {
        void run() throws BundleException, IOException;
    }

    Lifecycle(Launch launch, Faults faults, FrameworkWiring wiring, Set<Long> quarantined) {
        settings = launch.settings();
        this.faults = faults;
        this.wiring = wiring;
        this.quarantined = quarantined;
    }

    Duration deadline() {
        return settings.deadline(DEADLINE);
    }

    void start(Bundle bundle) {
        if ((bundle.adapt(BundleRevision.class).getTypes() & BundleRevision.TYPE_FRAGMENT) == 0) {
            run(bundle, "activation", deadline(), () -> bundle.start(Bundle.START_TRANSIENT));
        }
    }

    /** Its deadline leaves the scenes theirs, for saving and closing. */
    void stop(Bundle bundle) {
        if (bundle.getState() == Bundle.ACTIVE || isQuarantined(bundle)) {
            run(bundle, "stop", settings.deadline(STOP_DEADLINE), () -> bundle.stop(Bundle.STOP_TRANSIENT));
        }
    }

    void update(Bundle bundle, Path jar) {
        run(bundle, "update", deadline(), () -> bundle.update(Files.newInputStream(jar)));
    }

    /** Stops a bundle that is going anyway; a failure is only reported. */
    void stopQuietly(Bundle bundle) {
        try {
            if (!isQuarantined(bundle)) {
                stop(bundle);
            }
        } catch (FaultException e) {
            faults.report(e);
        }
    }

    /** Stops and uninstalls bundles, as far as they let themselves. */
    void remove(Collection<Bundle> bundles) {
        bundles.forEach(this::stopQuietly);
        for (Bundle bundle : bundles) {
            try {
                if (!isQuarantined(bundle) && bundle.getState() != Bundle.UNINSTALLED) {
                    run(bundle, "uninstall", deadline(), bundle::uninstall);
                }
            } catch (FaultException e) {
                faults.report(e);
            }
        }
    }

    /** Frees the old revisions that no running bundle is wired to any longer. */
    void purge() {
        List<Bundle> unused = wiring.getRemovalPendingBundles().stream()
                .filter(bundle -> wiring.getDependencyClosure(List.of(bundle)).stream()
                        .allMatch(user -> user.getState() == Bundle.UNINSTALLED))
                .toList();
        if (!unused.isEmpty()) {
            refresh(unused);
        }
    }

    /** They and their users must be stopped. */
    void refresh(Collection<Bundle> bundles) {
        CountDownLatch done = new CountDownLatch(1);
        wiring.refreshBundles(bundles, _ -> done.countDown());
        try {
            if (!done.await(deadline().toMillis(), TimeUnit.MILLISECONDS)) {
                throw new UserException("Felix's refresh did not finish in time. Restart the game.");
            }
        } catch (InterruptedException e) {
            throw new UserException("Interrupted.", e);
        }
    }

    private void run(Bundle bundle, String what, Duration deadline, Call call) {
        if (isQuarantined(bundle)) {
            throw new FaultException(Fault.of(
                    bundle, "it is still stuck in its own code", "Use 'deploy' to put a mended version in its place."));
        }
        CompletableFuture<Boolean> result = new CompletableFuture<>();
        Thread thread = Threads.start(THREAD_PREFIX + what + " " + Fault.nameOf(bundle), () -> {
            try {
                // It marks this thread, and those that the bundle starts from it, as the bundle's.
                Thread.currentThread().setContextClassLoader(OldLoaders.loaderOf(bundle));
                call.run();
                result.complete(true);
            } catch (Throwable e) {
                result.completeExceptionally(e);
            }
        });
        if (!Threads.join(thread, deadline)) {
            throw quarantine(bundle, what, thread, deadline);
        }
        if (result.isCompletedExceptionally()) {
            Throwable thrown = result.exceptionNow();
            throw new FaultException(
                    Fault.of(
                            bundle,
                            "its " + what + " threw " + Throwables.summarize(thrown),
                            "Mend it and deploy it again."),
                    thrown);
        }
    }

    FaultException quarantine(Bundle bundle, String what, Thread stuck, Duration deadline) {
        quarantined.add(bundle.getBundleId());
        Throwable whereabouts = new Throwable("where its thread was");
        whereabouts.setStackTrace(stuck.getStackTrace());
        stuck.interrupt();
        String cause = "its " + what + " hung: it did not return within " + deadline.toMillis() / 1000.0 + " s"
                + Throwables.place(whereabouts.getStackTrace());
        return new FaultException(
                Fault.of(bundle, cause, "Mend the endless loop or wait, and deploy it again."), whereabouts);
    }

    /** Whether the calling thread is one of the disposable ones. */
    static boolean isOwnThread() {
        return Thread.currentThread().getName().startsWith(THREAD_PREFIX);
    }

    boolean isQuarantined(Bundle bundle) {
        return quarantined.contains(bundle.getBundleId());
    }
}
