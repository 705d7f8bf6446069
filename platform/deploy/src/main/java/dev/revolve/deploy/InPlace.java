package dev.revolve.deploy;

import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;

/**
 * Felix's own update and refresh, which keep a bundle's id, with the last good version put back if they go wrong. The
 * old version has saved and stopped by then, and its last picture stays on the screen.
 */
final class InPlace {
    private final Workshop shop;
    private final Admission admission;

    InPlace(Workshop shop) {
        this.shop = shop;
        admission = new Admission(shop);
    }

    /** Updates a bundle to a staged version. */
    void update(Deployed deployed, Bundle bundle, Store.Staged staged) {
        requireSameName(deployed, staged);
        List<Bundle> affected = shop.withUsers(List.of(bundle));
        try (Handover handover = shop.handOver()) {
            judge(deployed, bundle, affected, handover, () -> {
                replace(bundle, affected, staged.build());
                return staged;
            });
        }
    }

    /** Judges an update that Felix has made already. */
    void adoptUpdate(Deployed deployed, Bundle bundle) {
        try (Handover handover = shop.handOver()) {
            List<Bundle> affected = shop.withUsers(List.of(bundle));
            judge(deployed, bundle, affected, handover, () -> {
                Store.Staged staged = shop.stage(
                        shop.felix.fileOf(bundle).toUri(),
                        URI.create(deployed.current().source()));
                requireSameName(deployed, staged);
                if (affected.size() > 1) {
                    rewire(affected);
                }
                return staged;
            });
        }
    }

    private void judge(
            Deployed deployed,
            Bundle bundle,
            List<Bundle> affected,
            Handover handover,
            Supplier<Store.Staged> install) {
        List<Bundle> running = affected.stream()
                .filter(each -> each.getState() == Bundle.ACTIVE || (each.equals(bundle) && deployed.started()))
                .toList();
        try {
            Build build = install.get().build();
            shop.stopwatch.lap("install");
            resume(running, handover, false, () -> shop.ledger.replace(deployed, deployed.withNewer(build)));
            shop.stopwatch.finish(List.of(bundle));
        } catch (FaultException e) {
            throw putBack(deployed, bundle, affected, running, handover, e);
        }
    }

    private FaultException putBack(
            Deployed deployed,
            Bundle bundle,
            List<Bundle> affected,
            List<Bundle> running,
            Handover handover,
            FaultException cause) {
        try {
            if (affected.stream().anyMatch(shop.lifecycle::isQuarantined)) {
                reinstall(deployed, affected);
            } else {
                replace(bundle, affected, deployed.current());
                resume(running, handover, true, () -> {});
            }
            return cause.withOutcome("The version before it is back.");
        } catch (FaultException e) {
            shop.faults.report(e);
            return cause.withOutcome("The version before it could not be brought back either.");
        }
    }

    /** What is stuck can't be updated, so the last good versions go in beside it. */
    void reinstall(Deployed deployed, List<Bundle> affected) {
        List<Change> changes = new ArrayList<>(List.of(new Change(deployed, deployed.byReference())));
        affected.stream()
                .flatMap(each -> shop.inventory().of(each).stream())
                .filter(user -> !user.equals(deployed))
                .forEach(user -> changes.add(new Change(user, user.byReference())));
        SideBySide.apply(shop, changes, true);
    }

    /** Refreshes bundles and their users, and starts again those that ran. */
    void refresh(Collection<Bundle> bundles) {
        List<Bundle> affected = shop.withUsers(bundles);
        List<Bundle> running = affected.stream()
                .filter(each -> each.getState() == Bundle.ACTIVE)
                .toList();
        try (Handover handover = shop.handOver()) {
            rewire(Stream.concat(bundles.stream(), affected.stream()).distinct().toList());
            // One that has lost what it needs must not keep the others down.
            List<FaultException> failures = new ArrayList<>();
            for (Bundle bundle : running) {
                try {
                    admission.resolve(List.of(bundle));
                    admission.start(List.of(bundle));
                } catch (FaultException e) {
                    failures.add(e);
                }
            }
            failures.stream().skip(1).forEach(shop.faults::report);
            if (!failures.isEmpty()) {
                throw failures.getFirst();
            }
        }
    }

    private void replace(Bundle bundle, List<Bundle> affected, Build build) {
        stop(affected);
        shop.lifecycle.update(bundle, shop.store.fileOf(build));
        if (affected.size() > 1) {
            shop.lifecycle.refresh(affected);
        }
    }

    private void rewire(List<Bundle> affected) {
        stop(affected);
        shop.lifecycle.refresh(affected);
    }

    /** A bundle that throws while it stops has stopped all the same; one that sticks there has not. */
    private void stop(List<Bundle> affected) {
        for (Bundle bundle : affected.reversed()) {
            try {
                shop.lifecycle.stop(bundle);
            } catch (FaultException e) {
                if (shop.lifecycle.isQuarantined(bundle)) {
                    throw e;
                }
                shop.faults.report(e);
            }
        }
    }

    private void resume(List<Bundle> running, Handover handover, boolean goingBack, Runnable commit) {
        admission.admit(running);
        admission.requireReferences(running);
        shop.stopwatch.lap("start");
        handover.adopt(running, running, goingBack, commit);
    }

    static void requireSameName(Deployed deployed, Store.Staged staged) {
        if (!staged.name().equals(deployed.name())) {
            throw new FaultException(Fault.of(
                    deployed.name(),
                    "the new file holds another bundle, " + staged.name(),
                    "Update it from its own jar, or deploy " + staged.name() + " beside it."));
        }
    }
}
