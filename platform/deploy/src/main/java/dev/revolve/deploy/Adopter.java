package dev.revolve.deploy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.stage.Handover;
import java.net.URI;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.Constants;
import org.osgi.framework.hooks.bundle.EventHook;

/**
 * Follows what is done to bundles behind the pipeline's back, by Felix's own commands or through the OSGi API, and
 * brings it into the list. It is a hook, because a listener would hear of a stop only after the scenes had gone.
 */
final class Adopter implements EventHook {
    private static final long POLL_NANOS = Duration.ofMillis(1).toNanos();

    private final Workshop shop;
    private final InPlace inPlace;
    private final Executor pipeline;
    private final Consumer<Bundle> onStart;
    private final Map<Thread, Bundle> replacing = new ConcurrentHashMap<>();
    private final Map<Long, Boolean> wantedStarted = new ConcurrentHashMap<>();
    private final Set<Long> updated = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean queued = new AtomicBoolean();

    Adopter(Workshop shop, Executor pipeline, Consumer<Bundle> onStart) {
        this.shop = shop;
        this.pipeline = pipeline;
        this.onStart = onStart;
        inPlace = new InPlace(shop);
    }

    @Override
    public void event(BundleEvent event, Collection<BundleContext> listeners) {
        Bundle bundle = event.getBundle();
        int type = event.getType();
        if (type == BundleEvent.STARTING) {
            onStart.accept(bundle);
        }
        if (shop.launch.exiting() || !shop.launch.started().isDone() || Lifecycle.isOwnThread()) {
            return;
        }
        switch (type) {
            case BundleEvent.STOPPING, BundleEvent.UPDATED -> {
                if (type == BundleEvent.UPDATED) {
                    updated.add(bundle.getBundleId());
                }
                if (shop.felix.isReplacingBundles(Thread.currentThread())) {
                    holdUntilReplaced(bundle);
                } else {
                    wantedStarted.put(bundle.getBundleId(), false);
                }
            }
            case BundleEvent.STARTING -> replacing.replace(Thread.currentThread(), bundle);
            case BundleEvent.STARTED -> wantedStarted.put(bundle.getBundleId(), true);
            default -> {}
        }
        if (queued.compareAndSet(false, true)) {
            pipeline.execute(this::catchUp);
        }
    }

    private void holdUntilReplaced(Bundle bundle) {
        Thread thread = Thread.currentThread();
        if (replacing.put(thread, bundle) == null) {
            Handover handover = shop.handOver();
            pipeline.execute(() -> {
                try (handover) {
                    catchUp();
                }
            });
        }
    }

    /** On the pipeline's thread. */
    void catchUp() {
        queued.set(false);
        List.copyOf(replacing.keySet()).forEach(thread -> reporting(() -> awaitReplaced(thread)));
        for (Deployed deployed : shop.inventory().bundles()) {
            if (deployed.bundleId() >= 0 && shop.bundleOf(deployed) == null) {
                shop.ledger.replace(deployed, null);
            }
        }
        Set<Long> known =
                shop.inventory().bundles().stream().map(Deployed::bundleId).collect(toSet());
        for (Bundle bundle : shop.system.getBundles()) {
            if (bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID
                    && !known.contains(bundle.getBundleId())
                    && !shop.isHidden(bundle)) {
                reporting(() -> adoptInstalled(bundle));
            }
        }
        for (Long id : List.copyOf(wantedStarted.keySet())) {
            boolean started = requireNonNull(wantedStarted.remove(id));
            withEntry(id, (deployed, _) -> shop.ledger.replace(deployed, deployed.withStarted(started)));
        }
        for (Long id : List.copyOf(updated)) {
            updated.remove(id);
            withEntry(id, (deployed, bundle) -> {
                if (!shop.needsRestart(bundle)) {
                    inPlace.adoptUpdate(deployed, bundle);
                }
            });
        }
    }

    private void awaitReplaced(Thread thread) {
        Duration deadline = shop.lifecycle.deadline();
        long start = System.nanoTime();
        while (shop.felix.isReplacingBundles(thread) && System.nanoTime() - start < deadline.toNanos()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        Bundle bundle = requireNonNull(replacing.remove(thread));
        if (System.nanoTime() - start >= deadline.toNanos()) {
            updated.remove(bundle.getBundleId());
            shop.faults.report(shop.lifecycle.quarantine(bundle, "update", thread, deadline));
            shop.inventory().of(bundle).ifPresent(deployed -> inPlace.reinstall(deployed, List.of(bundle)));
        }
    }

    private void adoptInstalled(Bundle bundle) {
        updated.remove(bundle.getBundleId());
        try {
            URI source = FelixCommands.uriOf(bundle.getLocation());
            Store.Staged staged = shop.stage(shop.felix.fileOf(bundle).toUri(), source);
            boolean started = bundle.getState() == Bundle.ACTIVE;
            Deployed deployed = Deployed.first(staged.name(), source.toString(), started, staged.build());
            shop.ledger.replace(null, deployed.installedAs(bundle.getBundleId()));
        } catch (UserException e) {
            shop.lifecycle.remove(List.of(bundle));
            throw e;
        }
    }

    private void withEntry(long id, BiConsumer<Deployed, Bundle> action) {
        Bundle bundle = shop.system.getBundle(id);
        if (bundle != null) {
            reporting(() -> shop.inventory().of(bundle).ifPresent(deployed -> action.accept(deployed, bundle)));
        }
    }

    private void reporting(Runnable step) {
        try {
            step.run();
        } catch (UserException e) {
            shop.report(e);
        }
    }
}
