package dev.revolve.deploy.felix;

import java.util.Collection;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.hooks.bundle.CollisionHook;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Lets two versions of a bundle stand side by side, and keeps new wires away from the one that is going. */
public final class SideBySideHooks implements CollisionHook, ResolverHookFactory, ResolverHook {
    private final Predicate<Bundle> hidden;

    public SideBySideHooks(Predicate<Bundle> hidden) {
        this.hidden = hidden;
    }

    @Override
    public void filterCollisions(int operation, Bundle target, Collection<Bundle> rivals) {
        rivals.removeIf(hidden);
    }

    @Override
    public ResolverHook begin(Collection<BundleRevision> triggers) {
        return this;
    }

    @Override
    public void filterResolvable(Collection<BundleRevision> candidates) {}

    @Override
    public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> rivals) {
        if (isHidden(singleton)) {
            rivals.clear();
        }
        rivals.removeIf(this::isHidden);
    }

    /** An old bundle keeps seeing its own kind, for a dynamic import. */
    @Override
    public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {
        if (!hidden.test(requirement.getRevision().getBundle())) {
            candidates.removeIf(this::isHidden);
        }
    }

    @Override
    public void end() {}

    private boolean isHidden(BundleCapability capability) {
        return hidden.test(capability.getRevision().getBundle());
    }
}
