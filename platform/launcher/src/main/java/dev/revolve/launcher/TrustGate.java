package dev.revolve.launcher;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.TrustStore;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.apache.felix.framework.BundleRevisionImpl;
import org.apache.felix.framework.cache.JarContent;
import org.osgi.framework.Constants;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/**
 * Keeps an untrusted bundle from resolving, without which none of its code can run, however it was installed. It is
 * the launcher's, so that stopping a bundle does not open it.
 */
final class TrustGate implements ResolverHookFactory {
    private final TrustStore trust;
    private final Installation installation;
    private final Path home;
    private final Map<BundleRevision, Optional<String>> verdicts = Collections.synchronizedMap(new WeakHashMap<>());

    TrustGate(TrustStore trust, Installation installation, Path home) {
        this.trust = trust;
        this.installation = installation;
        this.home = home;
    }

    boolean isOpen() {
        return trust.certificates().isEmpty();
    }

    Optional<String> problemWith(BundleRevision revision) {
        return isOpen() || revision.getBundle().getBundleId() == Constants.SYSTEM_BUNDLE_ID
                ? Optional.empty()
                : verdicts.computeIfAbsent(revision, this::examine);
    }

    private Optional<String> examine(BundleRevision revision) {
        if (!(revision instanceof BundleRevisionImpl felix && felix.getContent() instanceof JarContent content)) {
            return Optional.of("it is read from a folder, which no signature covers");
        }
        Path jar = content.getFile().toPath().toAbsolutePath().normalize();
        if (!installation.ships(jar)
                && !jar.startsWith(home.resolve("store"))
                && !jar.startsWith(home.resolve("cache"))) {
            return Optional.of(
                    "it is installed by reference to a file that could change after its signature is checked");
        }
        return trust.problemWith(jar);
    }

    private boolean isBarred(BundleRevision revision) {
        return problemWith(revision).isPresent();
    }

    @Override
    public ResolverHook begin(Collection<BundleRevision> triggers) {
        return new ResolverHook() {
            // Felix hands over every unresolved bundle here. Those that are not asked for can come in only as a match.
            @Override
            public void filterResolvable(Collection<BundleRevision> candidates) {
                triggers.stream().filter(TrustGate.this::isBarred).forEach(candidates::remove);
            }

            @Override
            public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
                candidates.removeIf(
                        candidate -> isBarred(requirement.getRevision()) || isBarred(candidate.getRevision()));
            }

            @Override
            public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> rivals) {}

            @Override
            public void end() {}
        };
    }
}
