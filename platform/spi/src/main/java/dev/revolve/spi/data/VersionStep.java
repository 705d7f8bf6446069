package dev.revolve.spi.data;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

/** How a bundle's version changes, as far as its data cares. A label names one deployed version for good. */
public sealed interface VersionStep {
    /** The version that has run until now, as users know it. */
    String leftVersion();

    /**
     * To a new version. The data is kept as it is, for a rollback.
     *
     * @param leftLabel what such a rollback will ask for; empty for a first version
     * @param arrivingVersion progress that was put aside by hand returns if it was made under this version or a lower one
     * @param probationOf the bundle whose probation covers the step: this one, or a library that takes it along
     * @param labelsInUse of all versions that can still be gone back to
     */
    record Forward(
            String leftVersion,
            String leftLabel,
            @Nullable Version arrivingVersion,
            String probationOf,
            Set<String> labelsInUse)
            implements VersionStep {}

    /**
     * Back to an earlier version, which gets the data as it left it.
     *
     * @param failed whether the version that leaves failed on probation, so that what it wrote must not return by itself
     */
    record Back(String leftVersion, String arrivingLabel, boolean failed) implements VersionStep {}
}
