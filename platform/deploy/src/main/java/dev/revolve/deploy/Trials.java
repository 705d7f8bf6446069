package dev.revolve.deploy;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.FaultException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/** Probation: a transaction that the scenes it reaches have not yet proved is undone by their first fault. */
final class Trials {
    private final Workshop shop;
    private final Deployments deployments;
    private final Set<Integer> stuckWith = ConcurrentHashMap.newKeySet();

    Trials(Workshop shop, Deployments deployments) {
        this.shop = shop;
        this.deployments = deployments;
    }

    /** The latest transaction that a fault in this bundle would undo. On any thread. */
    OptionalInt suspect(Bundle bundle) {
        return reliedOn(bundle)
                .filter(deployed -> !deployed.current().proven() && deployed.hasEarlier())
                .mapToInt(deployed -> deployed.current().transaction())
                .filter(transaction -> !stuckWith.contains(transaction))
                .max();
    }

    void pass(Bundle bundle) {
        reliedOn(bundle).toList().forEach(deployed -> shop.ledger.replace(deployed, deployed.asProven()));
    }

    void rollBack(Bundle bundle, FaultException failure) {
        // A deploy that was queued ahead of this may have replaced the version already.
        OptionalInt suspect = suspect(bundle);
        if (suspect.isEmpty()) {
            shop.faults.report(failure);
            return;
        }
        List<Deployed> members = shop.inventory().bundles().stream()
                .filter(deployed -> deployed.current().transaction() == suspect.getAsInt() && deployed.hasEarlier())
                .toList();
        shop.ledger.set(shop.inventory()
                .withFailed(
                        members.stream()
                                .map(member -> member.current().sha256())
                                .toList(),
                        true));
        try {
            shop.faults.report(failure.withOutcome("It was on probation. " + deployments.rollBack(members)));
        } catch (UserException e) {
            stuckWith.add(suspect.getAsInt());
            shop.faults.report(failure.withOutcome("It was on probation, but the version before it failed too."));
            shop.report(e);
        }
    }

    /** The bundle and all that it is wired to, if it is still the version that is listed. */
    private Stream<Deployed> reliedOn(Bundle bundle) {
        Inventory inventory = shop.inventory();
        Set<Bundle> found = new LinkedHashSet<>();
        if (inventory.of(bundle).isPresent()) {
            collect(bundle, found);
        }
        return found.stream().flatMap(each -> inventory.of(each).stream());
    }

    private static void collect(Bundle bundle, Set<Bundle> found) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        if (found.add(bundle) && wiring != null) {
            requireNonNullElse(wiring.getRequiredWires(null), List.<BundleWire>of())
                    .forEach(wire -> collect(wire.getProvider().getBundle(), found));
        }
    }
}
