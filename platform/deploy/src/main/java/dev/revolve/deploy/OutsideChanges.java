package dev.revolve.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.revolve.deploy.felix.Failures;
import dev.revolve.deploy.felix.Restarts;
import dev.revolve.deploy.inventory.Deployed;
import dev.revolve.deploy.inventory.InventoryFile;
import dev.revolve.deploy.inventory.Store;
import dev.revolve.deploy.transaction.Deployments;
import dev.revolve.deploy.transaction.Framework;
import dev.revolve.deploy.transaction.Transactions;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.data.DataVersions;
import dev.revolve.spi.stage.Handover;
import java.net.URI;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkEvent;
import org.osgi.framework.FrameworkListener;
import org.osgi.framework.hooks.bundle.EventHook;
import org.osgi.framework.startlevel.BundleStartLevel;

/**
 * Follows what is done to bundles behind the pipeline's back, by Felix's own commands or through the OSGi API, and brings
 * it into the list. It is a hook, because a listener would hear of a stop only after the scenes had gone.
 */
final class OutsideChanges implements EventHook, FrameworkListener {
    private final Framework felix;
    private final InventoryFile list;
    private final Deployments deployments;
    private final Transactions transactions;
    private final FelixAccess access;
    private final Executor pipeline;
    private final BooleanSupplier playing;
    private final Restarts restarts = new Restarts();
    private final Map<Long, Boolean> wantedStarted = new ConcurrentHashMap<>();
    private final Set<Long> updated = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean queued = new AtomicBoolean();

    /** @param playing whether the game has started and is not ending */
    OutsideChanges(
            Framework felix,
            InventoryFile list,
            Deployments deployments,
            Transactions transactions,
            FelixAccess access,
            Executor pipeline,
            BooleanSupplier playing) {
        this.felix = felix;
        this.list = list;
        this.deployments = deployments;
        this.transactions = transactions;
        this.access = access;
        this.pipeline = pipeline;
        this.playing = playing;
    }

    @Override
    public void event(BundleEvent event, Collection<BundleContext> listeners) {
        if (!playing.getAsBoolean() || felix.lifecycle().isOwnThread()) {
            return;
        }
        Bundle bundle = event.getBundle();
        boolean restarting = restarts.isUnderWay(bundle);
        switch (event.getType()) {
            case BundleEvent.STOPPING -> {
                if (!restarting) {
                    stopping(bundle);
                }
            }
            case BundleEvent.UPDATED -> {
                updated.add(bundle.getBundleId());
                if (isContent(bundle)) {
                    // Felix starts it before it can be judged.
                    felix.services().with(DataVersions.class, data -> data.begin(bundle));
                }
            }
            case BundleEvent.STARTED -> wantedStarted.put(bundle.getBundleId(), true);
            default -> {}
        }
        if (restarting) {
            restarts.follow(bundle, event.getType());
        }
        if (queued.compareAndSet(false, true)) {
            pipeline.execute(this::catchUp);
        }
    }

    private boolean isContent(Bundle bundle) {
        return list.inventory()
                .of(bundle)
                .filter(deployed -> !deployed.platform())
                .isPresent();
    }

    /** A stop for good first takes away a bundle's persistent start; an update or a refresh leaves it. */
    private void stopping(Bundle bundle) {
        if (isContent(bundle) && !bundle.adapt(BundleStartLevel.class).isPersistentlyStarted()) {
            wantedStarted.put(bundle.getBundleId(), false);
            return;
        }
        if (!isContent(bundle)) {
            // The launcher starts the platform's bundles transiently. If it starts again, that takes this back.
            wantedStarted.put(bundle.getBundleId(), false);
        }
        if (restarts.begin(bundle)) {
            Handover hold = felix.services().handOver();
            pipeline.execute(() -> {
                try (hold) {
                    catchUp();
                }
            });
        }
    }

    @Override
    public void frameworkEvent(FrameworkEvent event) {
        if (event.getType() == FrameworkEvent.PACKAGES_REFRESHED) {
            restarts.refreshed();
        }
    }

    /** On the pipeline's thread. */
    void catchUp() {
        queued.set(false);
        restarts.await(felix.lifecycle().deadline()).forEach(stuck -> reporting(() -> replace(stuck)));
        for (Deployed deployed : list.inventory().bundles()) {
            if (deployed.bundleId() >= 0 && felix.bundles().of(deployed).isEmpty()) {
                list.replace(deployed, null);
                felix.services().with(DataVersions.class, data -> data.forgetVersions(deployed.name()::equals));
            }
        }
        Set<Long> known =
                list.inventory().bundles().stream().map(Deployed::bundleId).collect(toSet());
        for (Bundle bundle : felix.bundles().all()) {
            if (!known.contains(bundle.getBundleId()) && !felix.bundles().isHidden(bundle)) {
                reporting(() -> adoptInstalled(bundle));
            }
        }
        for (Long id : List.copyOf(wantedStarted.keySet())) {
            boolean started = requireNonNull(wantedStarted.remove(id));
            withEntry(id, (deployed, _) -> list.replace(deployed, deployed.withStarted(started)));
        }
        for (Long id : List.copyOf(updated)) {
            updated.remove(id);
            withEntry(id, this::judgeUpdate);
        }
    }

    private void judgeUpdate(Deployed deployed, Bundle bundle) {
        if (!felix.bundles().needsRestart(bundle)) {
            URI source = URI.create(deployed.current().source());
            transactions
                    .updateInPlace(
                            bundle,
                            () -> FelixCommands.sameName(
                                    deployed,
                                    deployments.stage(access.fileOf(bundle).toUri(), source)),
                            true)
                    .notes()
                    .forEach(felix.faults()::announce);
        }
    }

    private void replace(Restarts.Stuck stuck) {
        updated.remove(stuck.bundle().getBundleId());
        felix.faults()
                .report(felix.lifecycle()
                        .quarantine(
                                stuck.bundle(),
                                "update",
                                stuck.thread(),
                                felix.lifecycle().deadline()));
        transactions.reinstall(List.of(stuck.bundle()));
    }

    private void adoptInstalled(Bundle bundle) {
        updated.remove(bundle.getBundleId());
        try {
            URI source = FelixCommands.uriOf(bundle.getLocation());
            Store.Staged staged = deployments.stage(access.fileOf(bundle).toUri(), source);
            boolean started = bundle.getState() == Bundle.ACTIVE;
            Deployed deployed = Deployed.first(staged.name(), source.toString(), started, staged.build());
            list.replace(null, deployed.installedAs(bundle.getBundleId()));
        } catch (UserException e) {
            felix.lifecycle().remove(List.of(bundle));
            throw e;
        }
    }

    private void withEntry(long id, BiConsumer<Deployed, Bundle> action) {
        felix.bundles()
                .withId(id)
                .ifPresent(bundle -> reporting(
                        () -> list.inventory().of(bundle).ifPresent(deployed -> action.accept(deployed, bundle))));
    }

    private void reporting(Runnable step) {
        try {
            step.run();
        } catch (UserException e) {
            felix.faults().report(Failures.asFault(e));
        }
    }
}
