package dev.revolve.spi.support;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.hosttable.HostTable;
import dev.revolve.launcher.spi.Installation;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.nativecode.NativeTarget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.NativeNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;

/** Says in plain words why a bundle does not resolve. */
public final class Requirements {
    private static final Pattern LOWEST_VERSION = Pattern.compile("\\(version>?=([^)]+)\\)");
    private static final Pattern CLAUSE_ATTRIBUTE = Pattern.compile("(?:osname|processor)\\s*=\\s*\"?([^;,\"]+)");

    private Requirements() {}

    /**
     * The first requirement that nothing meets.
     *
     * @param visible whether a bundle's capabilities count
     * @param target the machine that the framework resolves for
     */
    public static Optional<Fault> unmet(
            Bundle bundle, FrameworkWiring wiring, Predicate<Bundle> visible, NativeTarget target) {
        return bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
                .filter(Requirements::isMandatory)
                .filter(requirement -> wiring.findProviders(requirement).stream()
                        .noneMatch(capability ->
                                visible.test(capability.getRevision().getBundle())))
                .findFirst()
                .map(requirement -> requirement.getNamespace().equals(NativeNamespace.NATIVE_NAMESPACE)
                        ? noLibrary(bundle, target)
                        : explain(
                                bundle, requirement, visible, wiring.getBundle().getBundleContext()));
    }

    /** Like "the package a.b, version 2.0.0". */
    public static String describe(org.osgi.resource.Requirement requirement) {
        String namespace = requirement.getNamespace();
        String filter = requirement.getDirectives().getOrDefault("filter", "");
        String wanted =
                firstGroup(Pattern.compile("\\((?:" + Pattern.quote(namespace) + "|objectClass)=([^)]+)\\)"), filter);
        String lowest = firstGroup(LOWEST_VERSION, filter);
        String version = lowest.isEmpty() ? "" : ", version " + lowest;
        return switch (namespace) {
            case NativeNamespace.NATIVE_NAMESPACE ->
                "a machine that its libraries are for, which " + NativeTarget.current() + " is not";
            case ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE -> "Java " + lowest;
            case HostTable.NAMESPACE -> "the host table " + wanted + version;
            case PackageNamespace.PACKAGE_NAMESPACE ->
                "the package " + wanted + version
                        + (wanted.startsWith("dev.revolve.api.") ? ", of another Revolve's API" : "");
            default ->
                "the " + namespace.replaceFirst(".*\\.", "") + " " + (wanted.isEmpty() ? filter : wanted) + version;
        };
    }

    private static boolean isMandatory(BundleRequirement requirement) {
        Map<String, String> directives = requirement.getDirectives();
        return directives.getOrDefault("resolution", "mandatory").equals("mandatory")
                && directives.getOrDefault("effective", "resolve").equals("resolve");
    }

    private static Fault explain(
            Bundle bundle, BundleRequirement requirement, Predicate<Bundle> visible, BundleContext system) {
        String namespace = requirement.getNamespace();
        String filter = requirement.getDirectives().getOrDefault("filter", "");
        String wanted = firstGroup(Pattern.compile("\\(" + Pattern.quote(namespace) + "=([^)]+)\\)"), filter);
        String lowest = firstGroup(LOWEST_VERSION, filter);

        if (namespace.equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
            return newerJava(Fault.nameOf(bundle), lowest);
        }
        Optional<Version> present = Arrays.stream(system.getBundles())
                .filter(visible)
                .flatMap(other -> Stream.ofNullable(other.adapt(BundleRevision.class)))
                .flatMap(revision -> revision.getDeclaredCapabilities(namespace).stream())
                .filter(capability -> wanted.equals(capability.getAttributes().get(namespace)))
                .flatMap(capability -> capability.getAttributes().get("version") instanceof Version version
                        ? Stream.of(version)
                        : Stream.empty())
                .max(Comparator.naturalOrder());
        if (namespace.equals(HostTable.NAMESPACE)) {
            return Fault.of(
                    bundle,
                    "it requires " + describe(requirement)
                            + present.map(other -> ", and only version " + other.getMajor() + " is offered")
                                    .orElse(", which no bundle offers"),
                    "Deploy the bundle that has it, first or in the same command.");
        }
        boolean isPackage = namespace.equals(PackageNamespace.PACKAGE_NAMESPACE);
        String what = isPackage
                ? "imports the package " + wanted
                : "requires the " + namespace.replace("osgi.wiring.", "") + " " + (wanted.isEmpty() ? filter : wanted);
        if (present.isEmpty() && wanted.startsWith("dev.revolve.api.")) {
            return Fault.of(
                    bundle,
                    "it was built for a newer API: it " + what + ", which this runtime, Revolve "
                            + Installation.version() + ", lacks",
                    "Build it with this runtime's SDK, or run it on a newer Revolve.");
        }
        if (present.isEmpty() && isPackage && wanted.startsWith("java.")) {
            return Fault.of(
                    bundle,
                    "it " + what + ", which this game's Java runtime lacks",
                    "Do without it, or make the game with 'revolve dist --full-runtime'.");
        }
        if (present.isEmpty() || lowest.isEmpty()) {
            return Fault.of(
                    bundle,
                    "it " + what + ", which no bundle " + (isPackage ? "exports" : "provides"),
                    "Deploy the bundle that has it, first or in the same command.");
        }
        String age = Version.parseVersion(lowest).compareTo(present.get()) > 0 ? "a newer" : "an older";
        return Fault.of(
                bundle,
                "it was built for " + age + " API: it " + what + " at version " + lowest + ", and this runtime has "
                        + present.get(),
                wanted.startsWith("dev.revolve.") || wanted.equals(NativeManifest.EXTENDER)
                        ? "Build it with this runtime's SDK, or run it on " + age + " Revolve."
                        : "Deploy versions that match, in one command.");
    }

    private static Fault noLibrary(Bundle bundle, NativeTarget target) {
        String machine = target.equals(NativeTarget.current()) ? "this machine" : "the target";
        String has = Arrays.stream(
                        bundle.getHeaders().get(Constants.BUNDLE_NATIVECODE).split(",", -1))
                .map(clause -> CLAUSE_ATTRIBUTE
                        .matcher(clause)
                        .results()
                        .map(match -> match.group(1).strip())
                        .collect(joining("-")))
                .distinct()
                .collect(joining(" and "));
        return Fault.of(
                bundle,
                "there is no library for " + machine + ": it has " + has + ", " + machine + " needs " + target,
                "Build one for " + target + " and pack it again.");
    }

    public static Fault newerJava(String bundleName, String version) {
        int here = Runtime.version().feature();
        return Fault.of(
                bundleName,
                "it was compiled for a newer Java (" + version + "), and this runtime is Java " + here,
                "Compile it with --release " + here + " or lower.");
    }

    private static String firstGroup(Pattern pattern, String text) {
        Matcher match = pattern.matcher(text);
        return match.find() ? match.group(1) : "";
    }
}
