package dev.revolve.deploy;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.osgi.framework.Bundle;

/** Deploy, undeploy and rollback. */
final class Deployments {
    private final Workshop shop;
    private final FelixCommands felix;

    Deployments(Workshop shop, FelixCommands felix) {
        this.shop = shop;
        this.felix = felix;
    }

    String deploy(List<Store.Staged> jars) {
        return deploy(jars, Set.of());
    }

    /** @param withdrawn the names of bundles whose running version is dropped */
    String deploy(List<Store.Staged> jars, Set<String> withdrawn) {
        Map<String, Change> changes = new LinkedHashMap<>();
        for (Store.Staged jar : jars) {
            Deployed before = shop.inventory().named(jar.name()).orElse(null);
            Deployed after = before == null
                    ? Deployed.first(jar.name(), null, true, jar.build())
                    : (withdrawn.contains(jar.name())
                                    ? before.withdrawnFor(jar.build())
                                    : before.withNewer(jar.build()))
                            .withStarted(true)
                            .byReference();
            if (changes.put(jar.name(), new Change(before, after)) != null) {
                throw new FaultException(
                        Fault.of(jar.name(), "two of the files hold this bundle", "Deploy one of them."));
            }
        }
        String summary = apply(
                withdrawn.size() == jars.size() ? "Went back to " : "Deployed ",
                List.copyOf(changes.values()),
                !withdrawn.isEmpty());
        shop.ledger.set(shop.inventory()
                .withHeld(changes.keySet(), false)
                .withFailed(jars.stream().map(jar -> jar.build().sha256()).toList(), false));
        return summary;
    }

    String rollBack(List<Deployed> bundles) {
        List<Change> changes = new ArrayList<>();
        for (Deployed deployed : bundles) {
            if (!deployed.hasEarlier()) {
                throw new UserException(deployed.name() + " has no earlier version to go back to. Use 'undeploy "
                        + deployed.name() + "' to remove it.");
            }
            changes.add(new Change(deployed, deployed.withoutCurrent()));
        }
        return apply("Rolled back to ", changes, true);
    }

    private String apply(String verb, List<Change> changes, boolean goingBack) {
        List<String> takenAlong;
        try {
            takenAlong = SideBySide.apply(shop, changes, goingBack);
        } catch (FaultException e) {
            throw e.withOutcome("Nothing was changed.");
        }
        String done = changes.stream().map(change -> describe(change.after())).collect(joining(", "));
        return verb + done + (takenAlong.isEmpty() ? "" : ", and reloaded " + String.join(", ", takenAlong)) + ".";
    }

    private static String describe(Deployed deployed) {
        Build build = deployed.current();
        return deployed.name() + " " + build.version()
                + (build.isShipped() ? " (as shipped)" : " (#" + build.serial() + ")");
    }

    String undeploy(Deployed deployed) {
        List<Bundle> bundle = shop.bundlesOf(deployed);
        List<String> users = shop.withUsers(bundle).stream()
                .filter(user -> !bundle.contains(user) && !shop.isHidden(user))
                .map(Fault::nameOf)
                .toList();
        if (!users.isEmpty() && !deployed.platform()) {
            throw new UserException(
                    deployed.name() + " is used by " + String.join(", ", users) + ". Undeploy those first.");
        }
        felix.remove(deployed);
        return "Undeployed " + deployed.name() + ".";
    }

    /** For a file that left the watched folder: back to the version that shipped, if one did, or else out. */
    String withdraw(Deployed deployed) {
        Build oldest = deployed.builds().getLast();
        return oldest.isShipped()
                ? apply("Rolled back to ", List.of(new Change(deployed, deployed.withBuilds(List.of(oldest)))), true)
                : undeploy(deployed);
    }

    Deployed named(String name) {
        return shop.inventory()
                .named(name)
                .orElseThrow(() ->
                        new UserException("No bundle is named '" + name + "'. 'scenes' and 'lb -s' show the names."));
    }
}
