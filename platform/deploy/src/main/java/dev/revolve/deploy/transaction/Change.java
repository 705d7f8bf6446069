package dev.revolve.deploy.transaction;

import static java.util.Objects.requireNonNull;

import dev.revolve.deploy.inventory.Build;
import dev.revolve.deploy.inventory.Deployed;
import dev.revolve.spi.data.VersionStep;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/**
 * What a transaction does to one bundle of the list: adds it, or replaces it.
 *
 * @param backTo the earlier build whose data it gets back, if it is a step back
 * @param failed whether the version that leaves has failed on probation
 */
public record Change(
        @Nullable Deployed before, Deployed after, @Nullable Build backTo, boolean failed) {
    public static Change forward(@Nullable Deployed before, Deployed after) {
        return new Change(before, after, null, false);
    }

    public static Change back(Deployed before, Build earlier, boolean failed) {
        return new Change(before, before.backTo(earlier), earlier, failed);
    }

    /** Whether the same build only gets new wires. */
    boolean keepsBuild() {
        return before != null && before.current().equals(after.current());
    }

    /** What it means for the bundle's own data. */
    public VersionStep step(Set<String> labelsInUse) {
        String left = before == null ? "" : before.current().version();
        if (backTo != null) {
            return new VersionStep.Back(left, backTo.label(after.name()), failed);
        }
        boolean sameCode = before != null
                && before.current().sha256().equals(after.current().sha256());
        return new VersionStep.Forward(
                left,
                before == null ? "" : before.label(),
                sameCode ? null : Version.parseVersion(after.current().version()),
                after.name(),
                labelsInUse);
    }

    /** What it means for the data of a bundle that it takes along, which follows it for as long as its probation lasts. */
    VersionStep stepOfUser(Deployed user, Set<String> labelsInUse) {
        String version = user.current().version();
        return backTo != null
                ? new VersionStep.Back(version, backTo.label(after.name()), true)
                : new VersionStep.Forward(version, requireNonNull(before).label(), null, after.name(), labelsInUse);
    }
}
