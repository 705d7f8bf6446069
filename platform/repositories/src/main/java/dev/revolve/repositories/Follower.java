package dev.revolve.repositories;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.deploy.DeployedBundles;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.deploy.KeptVersion;
import dev.revolve.spi.fault.FaultException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.osgi.framework.Version;

/** One round of bringing the deployed bundles into line with the repositories that are followed. */
final class Follower {
    private final Deployer deployer;
    private final Planner planner;
    private final Delivery delivery;
    private final Shelf shelf;
    private final Consumer<String> news;
    private final Consumer<String> problems;

    /** The hashes of releases that could not be had in this round, which the next tries again. */
    private final Set<String> postponed = new HashSet<>();

    Follower(
            Deployer deployer,
            Planner planner,
            Delivery delivery,
            Shelf shelf,
            Consumer<String> news,
            Consumer<String> problems) {
        this.deployer = deployer;
        this.planner = planner;
        this.delivery = delivery;
        this.shelf = shelf;
        this.news = news;
        this.problems = problems;
    }

    /** All that is due goes as one transaction. If that fails, each bundle is tried alone, so that one does not block the rest. */
    void run() {
        for (List<Release> due = due(); !due.isEmpty(); due = due()) {
            if (due.size() == 1 || !deploy(due)) {
                for (Release release : due) {
                    if (due().contains(release)) {
                        deploy(List.of(release));
                    }
                }
            }
            // Whatever became of them, they have had their turn.
            due.forEach(release -> postponed.add(release.sha256()));
        }
        leaveWithdrawnBundles();
    }

    private List<Release> due() {
        DeployedBundles holdings = deployer.holdings();
        List<Release> due = new ArrayList<>();
        shelf.followed().forEach((name, releases) -> {
            if (!holdings.held().contains(name) && !holdings.platform().contains(name)) {
                List<KeptVersion> kept = holdings.content().get(name);
                releases.stream()
                        .takeWhile(release ->
                                kept == null ? shelf.bringsAll(release) : isBetter(release, kept.getFirst(), releases))
                        .filter(release -> !holdings.failed().contains(release.sha256()))
                        .filter(release -> resolves(release, holdings))
                        .findFirst()
                        .filter(release -> !postponed.contains(release.sha256()))
                        .ifPresent(due::add);
            }
        });
        return due;
    }

    private boolean isBetter(Release release, KeptVersion running, List<Release> onOffer) {
        return isWithdrawn(running, onOffer)
                || release.version().compareTo(Version.parseVersion(running.version())) > 0;
    }

    private boolean isWithdrawn(KeptVersion running, List<Release> onOffer) {
        return shelf.cameFromFollowed(running) && onOffer.stream().noneMatch(release -> release.is(running));
    }

    private boolean resolves(Release release, DeployedBundles holdings) {
        try {
            planner.plan(List.of(release), shelf.candidates(holdings));
            return true;
        } catch (UserException e) {
            problems.accept(UserException.describe(e));
            return false;
        }
    }

    private boolean deploy(List<Release> wanted) {
        DeployedBundles holdings = deployer.holdings();
        Set<String> withdrawn = new HashSet<>();
        for (Release release : wanted) {
            List<KeptVersion> kept = holdings.content().get(release.name());
            if (kept != null
                    && isWithdrawn(kept.getFirst(), shelf.followed().getOrDefault(release.name(), List.of()))
                    && (release.version()
                                            .compareTo(Version.parseVersion(
                                                    kept.getFirst().version()))
                                    < 0
                            || kept.stream().anyMatch(release::is))) {
                withdrawn.add(release.name());
            }
        }
        try {
            news.accept(delivery.deploy(planner.plan(wanted, shelf.candidates(holdings)), withdrawn, name -> {
                if (deployer.holdings().held().contains(name)) {
                    throw new UserException(name + " was rolled back by hand meanwhile, so it stays as it is.");
                }
            }));
            return true;
        } catch (FaultException e) {
            List<String> culprits = wanted.stream()
                    .filter(release -> wanted.size() == 1
                            || release.name().equals(e.fault().bundle()))
                    .map(Release::sha256)
                    .toList();
            if (!culprits.isEmpty()) {
                deployer.markFailed(culprits);
                problems.accept(e.getMessage() + " This version will not be tried again.");
            }
        } catch (UserException e) {
            if (wanted.size() == 1) {
                problems.accept(UserException.describe(e));
            }
        }
        return false;
    }

    /** A bundle that has left the index altogether goes back to what ran before the repository's versions, if anything did. */
    private void leaveWithdrawnBundles() {
        DeployedBundles holdings = deployer.holdings();
        holdings.content().forEach((name, kept) -> {
            if (!holdings.held().contains(name)
                    && shelf.cameFromFollowed(kept.getFirst())
                    && !shelf.followed().containsKey(name)) {
                long steps = kept.stream().takeWhile(shelf::cameFromFollowed).count();
                try {
                    if (steps == kept.size()) {
                        throw new UserException(name
                                + " is no longer in its repository, and has no other version to go back to. Use 'undeploy "
                                + name + "' to remove it.");
                    }
                    for (int i = 0; i < steps; i++) {
                        news.accept(deployer.rollback(List.of(name)));
                        deployer.hold(name, false);
                    }
                } catch (UserException e) {
                    problems.accept(UserException.describe(e));
                }
            }
        });
    }
}
