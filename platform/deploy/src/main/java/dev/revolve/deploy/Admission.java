package dev.revolve.deploy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.revolve.launcher.spi.TrustStore;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.nativecode.NativeCheck;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.nativecode.NativeTarget;
import dev.revolve.spi.support.BundledLibraries;
import dev.revolve.spi.support.ComponentProblems;
import dev.revolve.spi.support.Requirements;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleRevision;

/** The checks that installed bundles pass on their way to running, whichever way they were installed. */
final class Admission {
    private final Workshop shop;

    Admission(Workshop shop) {
        this.shop = shop;
    }

    /** Resolves them, which runs none of their code. */
    void resolve(Collection<Bundle> bundles) {
        if (bundles.stream().anyMatch(bundle -> bundle.getState() == Bundle.INSTALLED)
                && !shop.wiring.resolveBundles(bundles)) {
            throw new FaultException(whyUnresolved(bundles));
        }
    }

    /** The cause may lie in a bundle that they need, which does not resolve either. */
    private Fault whyUnresolved(Collection<Bundle> bundles) {
        Set<Bundle> suspects = new LinkedHashSet<>();
        bundles.forEach(bundle -> addUnresolved(bundle, suspects));
        for (Bundle suspect : suspects) {
            refuse(shop.felix.distrust(suspect).map(problem -> Fault.of(suspect, problem, TrustStore.REMEDY)));
        }
        return suspects.stream()
                .flatMap(bundle ->
                        Requirements.unmet(bundle, shop.wiring, other -> !shop.isHidden(other), NativeTarget.current())
                                .stream())
                .findFirst()
                .orElseGet(() -> resolverMessage(suspects.iterator().next()));
    }

    private void addUnresolved(Bundle bundle, Set<Bundle> found) {
        if (bundle.getState() == Bundle.INSTALLED && !shop.isHidden(bundle) && found.add(bundle)) {
            bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
                    .flatMap(requirement -> shop.wiring.findProviders(requirement).stream())
                    .forEach(
                            capability -> addUnresolved(capability.getRevision().getBundle(), found));
        }
    }

    /** Only a start gives the resolver's reason. */
    private Fault resolverMessage(Bundle bundle) {
        String reason = "its requirements conflict";
        try {
            shop.lifecycle.start(bundle);
        } catch (FaultException e) {
            reason = requireNonNullElse(e.getCause(), e).getMessage();
        }
        return Fault.of(bundle, "it does not resolve: " + reason, "Deploy versions that match, in one command.");
    }

    private void checkLibraries(Bundle bundle) {
        for (String entry : shop.felix.nativeLibrariesOf(bundle)) {
            byte[] _ = BundledLibraries.readLoadable(bundle, entry);
        }
        if (bundle.getHeaders("").get(NativeManifest.BOT) != null) {
            shop.withService(NativeCheck.class, check -> check.verify(bundle));
        }
    }

    /** Starts them, and throws if an activator or a component fails. */
    void start(Collection<Bundle> bundles) {
        bundles.forEach(shop.lifecycle::start);
        bundles.forEach(bundle -> refuse(ComponentProblems.failedActivation(shop.components, bundle)));
    }

    /** Resolves and starts versions that have not run here before. */
    void admit(Collection<Bundle> bundles) {
        resolve(bundles);
        bundles.forEach(this::checkLibraries);
        start(bundles);
        bundles.forEach(bundle -> refuse(ComponentProblems.deactivatingScene(shop.components, bundle)));
    }

    void requireReferences(Collection<Bundle> bundles) {
        bundles.forEach(bundle -> refuse(ComponentProblems.unsatisfiedReference(shop.components, bundle)));
    }

    /** What a platform bundle offers, which its next version must offer too. */
    static Set<String> servicesOf(Bundle bundle) {
        return Stream.ofNullable(bundle.getRegisteredServices())
                .flatMap(Arrays::stream)
                .flatMap(reference -> Arrays.stream((String[]) reference.getProperty(Constants.OBJECTCLASS)))
                .collect(toSet());
    }

    static void requireServices(Bundle bundle, Set<String> wanted) {
        Set<String> missing = new TreeSet<>(wanted);
        missing.removeAll(servicesOf(bundle));
        if (!missing.isEmpty()) {
            throw new FaultException(Fault.of(
                    bundle,
                    "it does not offer " + String.join(" and ", missing) + ", as the running version does",
                    "Build it from the source of this version of Revolve."));
        }
    }

    private static void refuse(Optional<Fault> problem) {
        problem.ifPresent(fault -> {
            throw new FaultException(fault);
        });
    }
}
