package dev.revolve.deploy;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.stage.Handover;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.namespace.IdentityNamespace;
import org.osgi.framework.wiring.BundleRevision;

/**
 * One transaction that installs new versions beside the old, which play on until the new have proved themselves. The
 * users of a replaced library come along as fresh copies, wired to the new one, so nothing that runs is ever refreshed.
 */
final class SideBySide {
    private final Workshop shop;
    private final Admission admission;
    private final List<Change> changes;
    private final List<Bundle> old = new ArrayList<>();
    private final List<Bundle> stoppedFirst = new ArrayList<>();
    private final Map<Change, Bundle> fresh = new LinkedHashMap<>();

    private SideBySide(Workshop shop, List<Change> asked) {
        this.shop = shop;
        admission = new Admission(shop);
        changes = new ArrayList<>(asked);
        List<Bundle> replaced = asked.stream()
                .flatMap(change -> Stream.ofNullable(shop.bundleOf(change.before())))
                .toList();
        for (Bundle bundle : shop.withUsers(replaced)) {
            shop.inventory().of(bundle).ifPresent(user -> {
                old.add(bundle);
                if (!replaced.contains(bundle)) {
                    changes.add(new Change(user, user));
                }
            });
        }
    }

    /** Makes all the changes or none. Returns the names of the bundles that were taken along. */
    static List<String> apply(Workshop shop, List<Change> changes, boolean goingBack) {
        SideBySide transaction = new SideBySide(shop, changes);
        boolean ofPlatform =
                transaction.changes.stream().anyMatch(change -> change.after().platform());
        try (Registration marked = ofPlatform ? shop.changingPlatform() : () -> {}) {
            transaction.run(goingBack);
        }
        return transaction.changes.stream()
                .skip(changes.size())
                .map(change -> change.after().name())
                .toList();
    }

    private void run(boolean goingBack) {
        try (Handover handover = shop.handOver()) {
            try {
                old.forEach(bundle -> shop.leaving.add(bundle.getBundleId()));
                for (Change change : changes) {
                    fresh.put(change, shop.install(change.after()));
                }
                shop.stopwatch.lap("install");
                List<Bundle> starting = start();
                shop.stopwatch.lap("start");
                // A new platform bundle may have brought a new scene manager.
                try (Handover current = shop.handOver()) {
                    current.adopt(starting, old, goingBack, this::commit);
                }
            } catch (RuntimeException e) {
                undo(handover);
                throw e;
            }
            shop.stopwatch.finish(fresh.values());
            handover.dismiss(old);
            try {
                shop.ledger.save(() -> shop.store.sync(shop.inventory()));
            } finally {
                retireOld();
            }
        }
    }

    private List<Bundle> start() {
        List<Bundle> starting = changes.stream()
                .filter(change ->
                        change.after().started() && (!change.after().equals(change.before()) || isActive(change)))
                .map(fresh::get)
                .toList();
        // Before anything stops.
        admission.resolve(starting);
        Map<Bundle, Set<String>> promised = new HashMap<>();
        for (Change change : changes) {
            Bundle before = shop.bundleOf(change.before());
            if (before != null && isActive(change) && change.after().platform()) {
                promised.put(fresh.get(change), Admission.servicesOf(before));
            }
            if (before != null && isActive(change) && (change.after().platform() || isSingleton(before))) {
                stoppedFirst.add(before);
            }
        }
        stoppedFirst.reversed().forEach(shop.lifecycle::stopQuietly);
        admission.admit(starting);
        admission.requireReferences(starting);
        promised.forEach(Admission::requireServices);
        if (!promised.isEmpty()) {
            shop.withService(Renderer.class, Renderer::requireDevice);
        }
        return starting;
    }

    private boolean isActive(Change change) {
        Bundle before = shop.bundleOf(change.before());
        return before != null && before.getState() == Bundle.ACTIVE;
    }

    /** It says that two of it must not run at once, perhaps because it holds a port or a file. */
    private static boolean isSingleton(Bundle bundle) {
        return bundle.adapt(BundleRevision.class).getDeclaredCapabilities(IdentityNamespace.IDENTITY_NAMESPACE).stream()
                .anyMatch(identity ->
                        Boolean.parseBoolean(identity.getDirectives().get(Constants.SINGLETON_DIRECTIVE)));
    }

    private void commit() {
        Inventory inventory = shop.inventory();
        for (Map.Entry<Change, Bundle> each : fresh.entrySet()) {
            Change change = each.getKey();
            inventory = inventory.with(
                    change.before(), change.after().installedAs(each.getValue().getBundleId()));
        }
        shop.ledger.set(inventory);
    }

    private void undo(Handover handover) {
        List<Bundle> failed = List.copyOf(fresh.values()).reversed();
        old.forEach(bundle -> shop.leaving.remove(bundle.getBundleId()));
        handover.dismiss(failed);
        shop.lifecycle.remove(failed);
        shop.lifecycle.purge();
        for (Bundle bundle : stoppedFirst) {
            try {
                shop.lifecycle.start(bundle);
            } catch (FaultException e) {
                shop.faults.report(e);
            }
        }
    }

    /** An old platform bundle may be running this very code, so a later sweep uninstalls it. */
    private void retireOld() {
        if (changes.stream().noneMatch(change -> change.after().platform())) {
            shop.lifecycle.remove(old.reversed());
            shop.lifecycle.purge();
            old.forEach(bundle -> shop.leaving.remove(bundle.getBundleId()));
        } else {
            old.reversed().forEach(shop.lifecycle::stopQuietly);
        }
    }
}
