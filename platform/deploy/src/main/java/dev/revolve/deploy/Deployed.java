package dev.revolve.deploy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One bundle in the list.
 *
 * @param location where Felix's {@code install} brought it from, or null if it is installed by reference
 * @param builds the running version, then earlier ones
 * @param platform whether it is part of the platform rather than content
 * @param bundleId valid for this run only; negative while it is not installed
 */
record Deployed(
        String name, @Nullable String location, boolean started, List<Build> builds, boolean platform, long bundleId) {
    static final long NOT_INSTALLED = -1;
    private static final int BUILDS_KEPT = 4;

    static Deployed first(String name, @Nullable String location, boolean started, Build build) {
        return new Deployed(name, location, started, List.of(build), false, NOT_INSTALLED);
    }

    Build current() {
        return builds.getFirst();
    }

    boolean hasEarlier() {
        return builds.size() > 1;
    }

    /** Keeps the latest few, and beyond them the last proven build and the shipped one. */
    Deployed withNewer(Build build) {
        List<Build> kept = new ArrayList<>(List.of(platform ? build.asProven() : build));
        for (Build earlier : builds) {
            boolean lastGood = earlier.proven() && kept.stream().noneMatch(Build::proven);
            if (kept.size() < BUILDS_KEPT || lastGood || earlier.isShipped()) {
                kept.add(earlier);
            }
        }
        return withBuilds(kept);
    }

    /** With a build in place of the running one, which no rollback must bring back. */
    Deployed withdrawnFor(Build build) {
        return withBuilds(builds.stream()
                        .filter(each -> each.isShipped()
                                || !(each.sha256().equals(current().sha256())
                                        || each.sha256().equals(build.sha256())))
                        .toList())
                .withNewer(build);
    }

    Deployed withoutCurrent() {
        return withBuilds(builds.subList(1, builds.size()));
    }

    Deployed asProven() {
        return withBuilds(
                Stream.concat(Stream.of(current().asProven()), builds.stream().skip(1))
                        .toList());
    }

    Deployed withBuilds(List<Build> others) {
        return new Deployed(name, location, started, List.copyOf(others), platform, bundleId);
    }

    Deployed withStarted(boolean wanted) {
        return new Deployed(name, location, wanted, builds, platform, bundleId);
    }

    Deployed byReference() {
        return new Deployed(name, null, started, builds, platform, bundleId);
    }

    Deployed installedAs(long id) {
        return new Deployed(name, location, started, builds, platform, id);
    }

    /** Whether a home without it would give the same. */
    boolean isAsShipped() {
        return current().isShipped() && (started || platform);
    }
}
