package dev.revolve.deploy;

import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.LiveAssets;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.spi.TrustStore;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.deploy.PlatformUpdate;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.Handover;
import dev.revolve.spi.stage.Stage;
import dev.revolve.spi.support.Throwables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** What the steps of the pipeline share. The sets and the lock outlive an update of this bundle. */
final class Workshop {
    private static final RetainedKey<ReentrantLock> LOCK = RetainedKey.of(Workshop.class, "lock");
    private static final RetainedKey<Set<Long>> LEAVING = RetainedKey.of(Workshop.class, "leaving");
    private static final RetainedKey<Set<Long>> QUARANTINED = RetainedKey.of(Workshop.class, "quarantined");
    /** The window and the context would go with it, so neither it nor what it is wired to can be replaced. */
    private static final String CONTEXT_BUNDLE = "dev.revolve.context";

    final BundleContext system;
    final FrameworkWiring wiring;
    final Launch launch;
    final Faults faults;
    final FelixAccess felix;
    final ServiceComponentRuntime components;
    final Ledger ledger;
    final Store store;
    final Lifecycle lifecycle;
    final ReentrantLock lock;
    final Stopwatch stopwatch = new Stopwatch();

    /** The ids of bundles that are being replaced, or have been and are not yet uninstalled. */
    final Set<Long> leaving;

    Workshop(
            BundleContext context,
            Launch launch,
            Faults faults,
            FelixAccess felix,
            ServiceComponentRuntime components) {
        this.launch = launch;
        this.faults = faults;
        this.felix = felix;
        this.components = components;

        // This bundle's own context ends in the middle of its own update.
        system = context.getBundle(Constants.SYSTEM_BUNDLE_ID).getBundleContext();
        wiring = system.getBundle().adapt(FrameworkWiring.class);
        ledger = new Ledger(launch);
        store = new Store(launch.settings().home());
        lock = launch.retained().get(LOCK, () -> new ReentrantLock(true));
        leaving = launch.retained().get(LEAVING, ConcurrentHashMap::newKeySet);
        Set<Long> quarantined = launch.retained().get(QUARANTINED, ConcurrentHashMap::newKeySet);
        lifecycle = new Lifecycle(launch, faults, wiring, quarantined);
    }

    Inventory inventory() {
        return ledger.inventory();
    }

    @Nullable
    Bundle bundleOf(@Nullable Deployed deployed) {
        return deployed == null ? null : system.getBundle(deployed.bundleId());
    }

    /** The installed bundle, or none. */
    List<Bundle> bundlesOf(Deployed deployed) {
        Bundle bundle = bundleOf(deployed);
        return bundle == null ? List.of() : List.of(bundle);
    }

    boolean isHidden(Bundle bundle) {
        return leaving.contains(bundle.getBundleId()) || lifecycle.isQuarantined(bundle);
    }

    /** While this is open, the renderer waits for a back end that has gone rather than take another. */
    Registration changingPlatform() {
        return system.registerService(PlatformUpdate.class, new PlatformUpdate(), null)::unregister;
    }

    /** Stages a bundle as part of the next transaction. */
    Store.Staged stage(URI from, URI source) {
        int last = inventory().lastSerial();
        Store.Staged staged = store.stage(from, source, last, last + 1);
        launch.trust().problemWith(store.fileOf(staged.build())).ifPresent(problem -> {
            throw new FaultException(Fault.of(staged.name(), problem, TrustStore.REMEDY));
        });
        stopwatch.lap("stage");
        return staged;
    }

    /** With no scene manager running there is nothing to hand over. */
    Handover handOver() {
        AtomicReference<@Nullable Handover> opened = new AtomicReference<>();
        withService(Stage.class, stage -> opened.set(stage.handOver()));
        Handover handover = opened.get();
        return handover != null
                ? handover
                : new Handover() {
                    @Override
                    public void adopt(
                            Collection<Bundle> bundles, Collection<Bundle> replaced, boolean back, Runnable commit) {
                        commit.run();
                    }

                    @Override
                    public void dismiss(Collection<Bundle> bundles) {}

                    @Override
                    public void close() {}
                };
    }

    /** Looked up at each use, and not by reference: a job can outlast the component that began it. */
    <T> void withService(Class<T> type, Consumer<T> action) {
        ServiceReference<T> reference = system.getServiceReference(type);
        T service = reference == null ? null : system.getService(reference);
        if (service != null) {
            try {
                action.accept(service);
            } finally {
                system.ungetService(reference);
            }
        }
    }

    void report(RuntimeException failure) {
        faults.report(
                failure instanceof FaultException known
                        ? known
                        : new FaultException(
                                Fault.of(
                                        "dev.revolve.deploy",
                                        UserException.describe(failure).replaceFirst("\\.$", ""),
                                        "See the log in the home."),
                                failure));
    }

    /** The bundles and all that are wired to them. Throws if that would take the window along. */
    List<Bundle> withUsers(Collection<Bundle> bundles) {
        for (Bundle bundle : bundles) {
            if (needsRestart(bundle)) {
                throw new FaultException(Fault.of(
                        bundle,
                        "the window depends on it, so changing it needs a restart",
                        "Quit, replace its jar in " + launch.installation().root() + ", and start again."));
            }
        }
        return wiring.getDependencyClosure(bundles).stream()
                .filter(bundle -> bundle.getState() != Bundle.UNINSTALLED)
                .sorted()
                .toList();
    }

    boolean needsRestart(Bundle bundle) {
        return wiring.getDependencyClosure(List.of(bundle)).stream()
                .anyMatch(user -> CONTEXT_BUNDLE.equals(user.getSymbolicName()));
    }

    /** Installs a build beside whatever is there. It runs no code. */
    Bundle install(Deployed deployed) {
        Path jar = store.fileOf(deployed.current());
        String origin = deployed.location();
        try {
            for (int copy = 0; ; copy++) {
                // Felix knows a bundle by its location, so each copy of one file needs another spelling.
                String location = origin != null
                        ? origin + (copy == 0 ? "" : "#" + copy)
                        : (deployed.current().live() ? LiveAssets.SCHEME : "reference:")
                                + jar.toUri().toString().replaceFirst("[^/]*$", "./".repeat(copy) + "$0");
                if (system.getBundle(location) == null) {
                    return system.installBundle(location, origin == null ? null : Files.newInputStream(jar));
                }
            }
        } catch (BundleException | IOException e) {
            throw new FaultException(
                    Fault.of(
                            deployed.name(),
                            "Felix refused to install it: " + Throwables.summarize(e),
                            "Mend its manifest and deploy it again."),
                    e);
        }
    }

    /** Writes the inventory, and deletes the files that it no longer names. */
    void save() {
        ledger.save(() -> store.sync(inventory()));
        store.prune(inventory());
    }
}
