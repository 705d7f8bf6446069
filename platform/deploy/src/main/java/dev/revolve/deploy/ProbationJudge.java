package dev.revolve.deploy;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.deploy.felix.Failures;
import dev.revolve.deploy.inventory.Deployed;
import dev.revolve.deploy.inventory.Inventory;
import dev.revolve.deploy.inventory.InventoryFile;
import dev.revolve.deploy.inventory.Store;
import dev.revolve.deploy.transaction.Deployments;
import dev.revolve.deploy.transaction.Framework;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.data.DataVersions;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Probation;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;

/** Probation: a transaction that the scenes it reaches have not yet proved is undone by their first fault. */
final class ProbationJudge {
    private static final int MAX_CAUSES = 20;

    private final Framework felix;
    private final InventoryFile list;
    private final Store store;
    private final Deployments deployments;

    /** The transactions whose rollback has failed. */
    private final Set<Integer> stuckWith = ConcurrentHashMap.newKeySet();

    ProbationJudge(Framework felix, InventoryFile list, Store store, Deployments deployments) {
        this.felix = felix;
        this.list = list;
        this.store = store;
        this.deployments = deployments;
    }

    /** On any thread. */
    boolean watches(Bundle bundle) {
        return suspect(reliedOn(bundle, true)).isPresent();
    }

    /** On any thread. */
    Probation.Verdict judge(Bundle bundle, FaultException failure) {
        Optional<Fault> damage = damageOf(bundle, failure);
        if (damage.isPresent()) {
            boolean canGoBack =
                    list.inventory().of(bundle).filter(this::canGoBack).isPresent();
            return new Probation.Verdict(
                    new FaultException(damage.get(), failure.getCause()), canGoBack ? bundle : null);
        }
        Optional<Bundle> service = serviceThatThrew(bundle, failure);
        Fault fault = failure.fault();
        FaultException told = service.map(thrower -> new FaultException(
                        Fault.of(
                                thrower,
                                "its service failed when " + fault.bundle()
                                        + (fault.scene().isEmpty() ? "" : " (scene " + fault.scene() + ")")
                                        + " called it: " + fault.cause(),
                                fault.remedy()),
                        failure.getCause()))
                .orElse(failure);
        // A service that has proved itself may have been given bad arguments by a caller that has not.
        Optional<Bundle> guilty = Stream.concat(service.stream(), Stream.of(bundle))
                .filter(each -> suspect(reliedOn(each, false)).isPresent())
                .findFirst();
        return new Probation.Verdict(told, guilty.orElse(null));
    }

    private boolean canGoBack(Deployed deployed) {
        return deployed.hasEarlier() && !stuckWith.contains(deployed.current().transaction());
    }

    /** Only a failure to read something is worth reading the whole jar for. */
    private Optional<Fault> damageOf(Bundle bundle, FaultException failure) {
        boolean unreadable = causes(failure)
                        .anyMatch(cause -> cause instanceof IOException
                                || cause instanceof LinkageError
                                || cause instanceof AssetException)
                || failure.getCause() == null;
        return list.inventory()
                .of(bundle)
                .filter(_ -> unreadable)
                .flatMap(deployed -> store.damageOf(deployed.name(), deployed.current()));
    }

    private static Stream<Throwable> causes(FaultException failure) {
        return Stream.iterate(failure.getCause(), Objects::nonNull, Throwable::getCause)
                .limit(MAX_CAUSES);
    }

    /** The bundle with a service whose code is on the stack above all of the caller's. */
    private Optional<Bundle> serviceThatThrew(Bundle caller, FaultException failure) {
        List<Bundle> providers = list.inventory().bundles().stream()
                .filter(deployed ->
                        !deployed.platform() && deployed.current().outline().shared())
                .flatMap(deployed -> felix.bundles().of(deployed).stream())
                .filter(bundle -> !bundle.equals(caller)
                        && bundle.getState() == Bundle.ACTIVE
                        && bundle.getRegisteredServices() != null)
                .toList();
        List<String> classes = causes(failure).toList().reversed().stream()
                .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
                .map(StackTraceElement::getClassName)
                .filter(name -> !providers.isEmpty() && !name.matches("(java|jdk|sun)\\..*"))
                .distinct()
                .toList();
        return classes.stream()
                .takeWhile(name -> !holds(caller, name))
                .flatMap(name -> providers.stream().filter(provider -> holds(provider, name)))
                .findFirst();
    }

    private static boolean holds(Bundle bundle, String className) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        int dot = className.lastIndexOf('.');
        Collection<String> found = wiring == null
                ? null
                : wiring.listResources(
                        "/" + className.substring(0, Math.max(0, dot)).replace('.', '/'),
                        className.substring(dot + 1) + ".class",
                        BundleWiring.LISTRESOURCES_LOCAL);
        return found != null && !found.isEmpty();
    }

    /** The latest transaction that a fault in these would undo. */
    private OptionalInt suspect(List<Deployed> reliedOn) {
        return reliedOn.stream()
                .filter(deployed -> deployed.onProbation() && canGoBack(deployed))
                .mapToInt(deployed -> deployed.current().transaction())
                .max();
    }

    void pass(Bundle bundle) {
        for (Deployed deployed : reliedOn(bundle, true)) {
            list.edit(inventory ->
                    inventory.with(deployed, deployed.asProven()).withFailed(List.of(deployed.failureKey()), false));
            if (deployed.onProbation()) {
                felix.services().with(DataVersions.class, data -> data.proven(deployed.name()));
            }
        }
    }

    void rollBack(Bundle bundle, FaultException failure) {
        // A deploy that was queued ahead of this may have replaced the version already.
        Optional<Deployed> damaged = list.inventory()
                .of(bundle)
                .filter(this::canGoBack)
                .filter(_ -> damageOf(bundle, failure).isPresent());
        OptionalInt suspect = suspect(reliedOn(bundle, false));
        if (damaged.isEmpty() && suspect.isEmpty()) {
            felix.faults().report(failure);
            return;
        }
        List<Deployed> members =
                damaged.map(List::of).orElseGet(() -> list.inventory().deployedTogether(suspect.getAsInt()));
        String why = damaged.isPresent() ? "" : "It was on probation. ";
        if (damaged.isEmpty()) {
            list.edit(inventory -> inventory.withFailed(
                    members.stream().map(Deployed::failureKey).toList(), true));
        }
        try {
            felix.faults().report(failure.withOutcome(why + deployments.rollBack(members, damaged.isEmpty())));
        } catch (UserException e) {
            stuckWith.add(members.getFirst().current().transaction());
            felix.faults().report(failure.withOutcome(why + "The version before it failed too."));
            felix.faults().report(Failures.asFault(e));
        }
    }

    /** The bundle and all that it is wired to, and perhaps whose services it uses, if it is still the version that is listed. */
    private List<Deployed> reliedOn(Bundle bundle, boolean services) {
        Inventory inventory = list.inventory();
        Set<Bundle> found = new LinkedHashSet<>();
        if (inventory.of(bundle).isPresent()) {
            collect(bundle, services, inventory, found);
        }
        return found.stream().flatMap(each -> inventory.of(each).stream()).toList();
    }

    private static void collect(Bundle bundle, boolean services, Inventory inventory, Set<Bundle> found) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        // The platform uses every scene's service.
        if (wiring == null
                || inventory.of(bundle).filter(deployed -> !deployed.platform()).isEmpty()
                || !found.add(bundle)) {
            return;
        }
        requireNonNullElse(wiring.getRequiredWires(null), List.<BundleWire>of())
                .forEach(wire -> collect(wire.getProvider().getBundle(), services, inventory, found));
        if (services && bundle.getState() == Bundle.ACTIVE) {
            Stream.ofNullable(bundle.getServicesInUse())
                    .flatMap(Arrays::stream)
                    .flatMap(reference -> Stream.ofNullable(reference.getBundle()))
                    .forEach(provider -> collect(provider, true, inventory, found));
        }
    }
}
