package dev.revolve.deploy;

import com.google.gson.JsonParseException;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/** Starts what ships with the runtime and what the home lists. One bundle that fails keeps no other from starting. */
final class Boot {
    private final Workshop shop;
    private final Admission admission;

    Boot(Workshop shop) {
        this.shop = shop;
        admission = new Admission(shop);
    }

    void run(List<Fault> culprits) {
        Inventory stored = read();
        List<Deployed> all = new ArrayList<>(platformAsShipped());
        List<Change> platformUpdates = platformUpdates(stored, all);
        content(stored).stream().map(this::install).forEach(all::add);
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
        shop.inventory().bundles().stream()
                .filter(each -> each.started() && !each.platform())
                .forEach(this::start);
        if (!platformUpdates.isEmpty()) {
            try {
                SideBySide.apply(shop, platformUpdates, false);
            } catch (FaultException e) {
                shop.faults.report(e.withOutcome("The platform runs as it shipped."));
            }
        }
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
        Path aside = Files.createTempDirectory(shop.launch.settings().home(), "damaged-");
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
        return Arrays.stream(shop.system.getBundles())
                .filter(bundle -> bundle.getBundleId() != Constants.SYSTEM_BUNDLE_ID)
                .map(bundle -> new Deployed(
                        Fault.nameOf(bundle),
                        null,
                        bundle.getState() == Bundle.ACTIVE,
                        List.of(Build.shipped(
                                shop.felix.fileOf(bundle), bundle.getVersion().toString())),
                        true,
                        bundle.getBundleId()))
                .toList();
    }

    /** An update of a platform bundle holds only for the build that it replaced; a new runtime runs its own. */
    private static List<Change> platformUpdates(Inventory stored, List<Deployed> shipped) {
        List<Change> changes = new ArrayList<>();
        for (Deployed original : shipped) {
            stored.named(original.name())
                    .filter(update ->
                            update.platform() && update.builds().getLast().equals(original.current()))
                    .ifPresent(update -> changes.add(new Change(original, original.withBuilds(update.builds()))));
        }
        return changes;
    }

    private List<Deployed> content(Inventory stored) {
        List<Deployed> content = new ArrayList<>();
        List<Deployed> listed = new ArrayList<>(
                stored.bundles().stream().filter(each -> !each.platform()).toList());
        for (Path jar : shop.launch.installation().contentBundles()) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                JarCheck.Identity identity = JarCheck.identify(zip, jar.toString());
                Build shipped = Build.shipped(jar, identity.version());
                Deployed own = listed.stream()
                        .filter(each -> each.name().equals(identity.name()))
                        .findFirst()
                        .orElse(null);
                if (own != null) {
                    listed.remove(own);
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
        listed.stream()
                .map(each -> each.withBuilds(deployedBuilds(each).toList()))
                .filter(each -> !each.builds().isEmpty())
                .forEach(content::add);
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
