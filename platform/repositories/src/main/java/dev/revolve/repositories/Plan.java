package dev.revolve.repositories;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one transaction deploys.
 *
 * @param releases those that were wanted, and those that must be fetched for them
 * @param uses their names, and those of all bundles that they will be wired to, or their running versions are, directly or not
 */
record Plan(List<Release> releases, Set<String> uses) {
    /** Whether one changes a bundle that the other changes or uses. */
    boolean isRelatedTo(Plan other) {
        return changesPartOf(other) || other.changesPartOf(this);
    }

    private boolean changesPartOf(Plan other) {
        return releases.stream().anyMatch(release -> other.uses.contains(release.name()));
    }

    /** Parts releases, each with its own plan, into groups that have nothing to do with each other. */
    static List<List<Release>> unrelatedGroups(Map<Release, Plan> plans) {
        List<Release> left = new ArrayList<>(plans.keySet());
        List<List<Release>> groups = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Release> group = new ArrayList<>(List.of(left.removeFirst()));
            for (int i = 0; i < group.size(); i++) {
                Plan member = requireNonNull(plans.get(group.get(i)));
                left.removeIf(other -> member.isRelatedTo(requireNonNull(plans.get(other))) && group.add(other));
            }
            groups.add(group);
        }
        return groups;
    }
}
