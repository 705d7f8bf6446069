package dev.revolve.deploy;

import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonParseException;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.deploy.BundleOutline;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/**
 * Starts what ships with the runtime and what the home lists. One bundle that fails keeps no other from starting. With
 * much content, what the first scene can't need waits until that is on the screen.
 */
final class Boot {
    /** So many bundles start in less time than a player would notice. */
    static final int FEW = 32;

    private final Workshop shop;
    private final Admission admission;
    private boolean restWaits;
    private boolean updatedPlatform;

    Boot(Workshop shop) {
        this.shop = shop;
        admission = new Admission(shop);
    }

    void run(List<Fault> culprits, Runnable awaitWindow, Runnable startRestOfPlatform) {
        Inventory stored = read();
        List<Deployed> all = new ArrayList<>(platformAsShipped());
        List<Change> platformUpdates = platformUpdates(stored, all);
        all.addAll(content(stored, all.stream().map(Deployed::name).collect(toSet())));
        shop.ledger.set(stored.withBundles(List.copyOf(all)));
        for (Fault culprit : culprits) {
            shop.inventory()
                    .named(culprit.bundle())
                    .filter(deployed -> !deployed.platform())
                    .ifPresent(deployed -> {
                        shop.ledger.replace(deployed, deployed.withStarted(false));
                        shop.faults.report(new FaultException(culprit.withOutcome("It is left out.")));
                    });
        }
        restWaits = platformUpdates.isEmpty()
                && all.stream().filter(this::canWait).count() > FEW
                && all.stream().anyMatch(this::hasFirstScene);
        load(deployed -> !restWaits || !canWait(deployed), awaitWindow);
        if (!platformUpdates.isEmpty()) {
            updatedPlatform = true;
            startRestOfPlatform.run();
            try {
                SideBySide.apply(shop, platformUpdates, false);
            } catch (FaultException e) {
                shop.faults.report(e.withOutcome("The platform runs as it shipped."));
            }
        }
    }

    /** If so, another version of this bundle may go on, and needs the list saved. */
    boolean updatedPlatform() {
        return updatedPlatform;
    }

    boolean restWaits() {
        return restWaits;
    }

    /** Starts the content that has waited, if any has. */
    void finish() {
        if (restWaits) {
            restWaits = false;
            // A menu gets the new scenes all at once, and a scene that asks for one of them waits for it.
            try (Handover handover = shop.handOver()) {
                load(deployed -> deployed.bundleId() < 0 && canWait(deployed), () -> {});
            }
        }
    }

    private boolean canWait(Deployed deployed) {
        BundleOutline outline = deployed.current().outline();
        return !deployed.platform() && !outline.shared() && !outline.menu() && !hasFirstScene(deployed);
    }

    private boolean hasFirstScene(Deployed deployed) {
        String asked = shop.launch.settings().scene();
        BundleOutline outline = deployed.current().outline();
        return deployed.started()
                && (asked == null ? outline.menu() : outline.scenes().contains(asked));
    }

    private void load(Predicate<Deployed> chosen, Runnable awaitWindow) {
        List<Deployed> all = new ArrayList<>();
        List<Deployed> starting = new ArrayList<>();
        List<Bundle> bundles = new ArrayList<>();
        for (Deployed listed : shop.inventory().bundles()) {
            boolean wanted = !listed.platform() && chosen.test(listed) && !shop.launch.exiting();
            Deployed deployed = wanted ? install(listed) : listed;
            all.add(deployed);
            if (wanted && deployed.started()) {
                starting.add(deployed);
                bundles.addAll(shop.bundlesOf(deployed));
            }
        }
        shop.ledger.set(shop.inventory().withBundles(List.copyOf(all)));
        // One run of the resolver is much faster than one each. Those that it leaves are explained when they start.
        shop.wiring.resolveBundles(bundles);
        starting.sort(Comparator.comparing(Boot::runsAtOnce));
        for (Deployed deployed : starting) {
            if (runsAtOnce(deployed)) {
                awaitWindow.run();
            }
            if (!shop.launch.exiting()) {
                start(deployed);
            }
        }
    }

    /** Such a bundle may look for the platform's services when it starts. A scene's code runs only when it is entered. */
    private static boolean runsAtOnce(Deployed deployed) {
        BundleOutline outline = deployed.current().outline();
        return outline.shared() || outline.scenes().isEmpty();
    }

    private Inventory read() {
        try {
            try {
                return shop.ledger.read();
            } catch (JsonParseException e) {
                return setAside(e);
            }
        } catch (IOException e) {
            throw UserException.cannot("read " + shop.ledger.file(), e);
        }
    }

    /** The jars go with the list, or the next pruning would delete them. */
    private Inventory setAside(JsonParseException damage) throws IOException {
        Path aside =
                Files.createDirectory(Folders.newName(shop.launch.settings().home(), "damaged-", ""));
        for (Path part : List.of(shop.store.folder(), shop.ledger.file())) {
            if (Files.exists(part)) {
                Files.move(part, aside.resolve(part.getFileName()));
            }
        }
        shop.faults.report(new FaultException(
                Fault.of(
                        shop.ledger.file().toString(),
                        "the list of deployed bundles is damaged",
                        "It and its jars are now in " + aside + "; deploy them again from there."),
                damage));
        return Inventory.EMPTY;
    }

    private List<Deployed> platformAsShipped() {
        List<Deployed> platform = new ArrayList<>();
        for (Bundle bundle : shop.system.getBundles()) {
            if (bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID) {
                Build build = Build.shipped(
                        shop.felix.fileOf(bundle), bundle.getVersion().toString(), BundleOutline.UNKNOWN);
                platform.add(
                        new Deployed(Fault.nameOf(bundle), null, true, List.of(build), true, bundle.getBundleId()));
            }
        }
        return platform;
    }

    /** An update of a platform bundle holds only for the build that it replaced; a new runtime runs its own. */
    private List<Change> platformUpdates(Inventory stored, List<Deployed> shipped) {
        List<Change> changes = new ArrayList<>();
        for (Deployed original : shipped) {
            Deployed update = stored.named(original.name()).orElse(null);
            if (update != null && update.platform() && update.builds().getLast().equals(original.current())) {
                changes.add(new Change(original, original.withBuilds(update.builds())));
            } else if (update != null) {
                shop.faults.announce("This runtime has its own " + original.name() + " "
                        + original.current().version() + ", which takes the place of the one that was deployed.");
            }
        }
        return changes;
    }

    private List<Deployed> content(Inventory stored, Set<String> platform) {
        List<Deployed> content = new ArrayList<>();
        Map<String, Deque<Deployed>> listed = new LinkedHashMap<>();
        for (Deployed each : stored.bundles()) {
            if (!each.platform() && !platform.contains(each.name())) {
                listed.computeIfAbsent(each.name(), _ -> new ArrayDeque<>()).add(each);
            }
        }
        for (Path jar : shop.launch.installation().contentBundles()) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                JarCheck.Identity identity = JarCheck.identify(zip, jar.toString());
                Build shipped = Build.shipped(jar, identity.version(), identity.outline());
                Deployed own =
                        listed.getOrDefault(identity.name(), new ArrayDeque<>()).poll();
                if (own != null) {
                    content.add(own.withBuilds(Stream.concat(deployedBuilds(own), Stream.of(shipped))
                            .toList()));
                } else if (!stored.removed().contains(identity.name())) {
                    content.add(Deployed.first(identity.name(), null, true, shipped));
                }
            } catch (IOException e) {
                shop.report(UserException.cannot("read " + jar, e));
            } catch (FaultException e) {
                shop.faults.report(e);
            }
        }
        for (Deque<Deployed> namesakes : listed.values()) {
            for (Deployed each : namesakes) {
                List<Build> builds = deployedBuilds(each).toList();
                if (!builds.isEmpty()) {
                    content.add(each.withBuilds(builds));
                }
            }
        }
        return content;
    }

    private static Stream<Build> deployedBuilds(Deployed deployed) {
        return deployed.builds().stream().filter(build -> !build.isShipped());
    }

    private Deployed install(Deployed deployed) {
        try {
            return deployed.installedAs(shop.install(deployed).getBundleId());
        } catch (FaultException e) {
            if (deployed.hasEarlier()) {
                shop.faults.report(e.withOutcome("The version before it is used."));
                return install(deployed.withoutCurrent());
            }
            shop.faults.report(e);
            return deployed.installedAs(Deployed.NOT_INSTALLED);
        }
    }

    private void start(Deployed deployed) {
        List<Bundle> bundle = shop.bundlesOf(deployed);
        try {
            admission.resolve(bundle);
            admission.start(bundle);
        } catch (FaultException e) {
            if (bundle.stream().anyMatch(shop.lifecycle::isQuarantined)) {
                // Or every start would wait for it again.
                shop.ledger.replace(deployed, deployed.withStarted(false));
                try (Handover handover = shop.handOver()) {
                    handover.dismiss(bundle);
                }
            }
            shop.faults.report(e);
        }
    }
}
