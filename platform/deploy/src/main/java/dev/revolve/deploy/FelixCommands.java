package dev.revolve.deploy;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.deploy.felix.InstalledBundles;
import dev.revolve.deploy.inventory.Deployed;
import dev.revolve.deploy.inventory.InventoryFile;
import dev.revolve.deploy.inventory.Store;
import dev.revolve.deploy.transaction.Change;
import dev.revolve.deploy.transaction.Deployments;
import dev.revolve.deploy.transaction.Framework;
import dev.revolve.deploy.transaction.Transactions;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/** Felix's own verbs, for the shell: the same effects, but checked first, with deadlines, and failing out loud. */
final class FelixCommands {
    private final Framework felix;
    private final InstalledBundles bundles;
    private final InventoryFile list;
    private final Deployments deployments;
    private final Transactions transactions;

    FelixCommands(Framework felix, InventoryFile list, Deployments deployments, Transactions transactions) {
        this.felix = felix;
        this.list = list;
        this.deployments = deployments;
        this.transactions = transactions;
        bundles = felix.bundles();
    }

    /** A bundle location as a URL; Felix takes any string, and some of them are not. */
    static URI uriOf(String location) {
        String plain = location.replaceFirst("^reference:", "");
        try {
            URI uri = new URI(plain);
            // A scheme of one letter is a drive.
            if (uri.isAbsolute() && uri.getScheme().length() == 1) {
                return fileUri(plain);
            }
            if (uri.isAbsolute() && !"file".equals(uri.getScheme())) {
                return uri;
            }
            return uri.isOpaque() || !uri.isAbsolute()
                    ? fileUri(plain)
                    : Path.of(uri).toUri();
        } catch (URISyntaxException | IllegalArgumentException e) {
            return fileUri(plain);
        }
    }

    private static URI fileUri(String text) {
        return Path.of(text.replaceFirst("^file:(//(?=/))?", ""))
                .toAbsolutePath()
                .toUri();
    }

    Bundle install(String location) {
        URI source = uriOf(location);
        for (Deployed deployed : list.inventory().bundles()) {
            Optional<Bundle> present = bundles.of(deployed);
            if (present.isPresent() && source.toString().equals(deployed.location())) {
                return present.get();
            }
        }
        Store.Staged staged = deployments.stage(source, source);
        list.inventory()
                .named(staged.name())
                .filter(twin -> twin.current().version().equals(staged.build().version()) && twin.bundleId() >= 0)
                .ifPresent(twin -> {
                    throw new FaultException(Fault.of(
                            staged.name(),
                            "version " + staged.build().version() + " is installed already, as bundle "
                                    + twin.bundleId(),
                            "Use 'update " + twin.bundleId() + " FILE' or 'deploy FILE' to replace it."));
                });
        Deployed deployed = Deployed.first(staged.name(), source.toString(), false, staged.build());
        Bundle bundle = bundles.install(deployed);
        list.replace(null, deployed.installedAs(bundle.getBundleId()));
        return bundle;
    }

    String start(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        List<Bundle> starting = List.of(bundle);
        if (bundle.getState() != Bundle.ACTIVE) {
            try (Handover handover = felix.services().handOver()) {
                try {
                    felix.starter().admit(starting);
                    handover.adopt(starting, List.of(), Handover.Reason.START, () -> {});
                } catch (FaultException e) {
                    if (felix.lifecycle().isQuarantined(bundle)) {
                        handover.dismiss(starting);
                    }
                    felix.lifecycle().stopQuietly(bundle);
                    throw e;
                }
            }
        }
        list.replace(deployed, deployed.withStarted(true));
        return felix.starter().missingReference(bundle);
    }

    void stop(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        bundles.withUsers(List.of(bundle));
        list.replace(deployed, deployed.withStarted(false));
        felix.lifecycle().stop(bundle);
    }

    String update(Bundle bundle, @Nullable String location) {
        Deployed deployed = entryOf(bundle);
        String usual =
                requireNonNullElse(deployed.location(), deployed.current().source());
        URI source = uriOf(requireNonNullElse(
                location, requireNonNullElse(bundle.getHeaders().get(Constants.BUNDLE_UPDATELOCATION), usual)));
        Store.Staged staged = sameName(deployed, deployments.stage(source, source));
        Transactions.Result result = deployed.platform()
                        || deployed.current().live()
                        || felix.lifecycle().isQuarantined(bundle)
                ? transactions.installBeside(
                        List.of(Change.forward(deployed, deployed.withNewer(staged.build()))),
                        Handover.Reason.NEW_VERSION)
                : transactions.updateInPlace(bundle, () -> staged, false);
        return ("Updated " + staged.name() + " to " + staged.build().version() + ". "
                        + String.join(" ", result.notes()))
                .strip();
    }

    static Store.Staged sameName(Deployed deployed, Store.Staged staged) {
        if (!staged.name().equals(deployed.name())) {
            throw new FaultException(Fault.of(
                    deployed.name(),
                    "the new file holds another bundle, " + staged.name(),
                    "Update it from its own jar, or deploy " + staged.name() + " beside it."));
        }
        return staged;
    }

    void uninstall(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        bundles.withUsers(List.of(bundle));
        deployments.remove(deployed);
    }

    /** Refreshes bundles and their users, and starts again those that ran. */
    void refresh(List<Bundle> asked) {
        Collection<Bundle> targets = asked.isEmpty() ? bundles.wiring().getRemovalPendingBundles() : asked;
        List<Bundle> affected = bundles.withUsers(targets);
        for (Bundle bundle : affected) {
            if (list.inventory().of(bundle).filter(Deployed::platform).isPresent()) {
                throw new UserException(Fault.nameOf(bundle) + " is part of the platform, which never needs a refresh. "
                        + "Use 'update' or 'deploy' to replace it.");
            }
        }
        if (targets.isEmpty()) {
            return;
        }
        List<Bundle> running = affected.stream()
                .filter(each -> each.getState() == Bundle.ACTIVE)
                .toList();
        try (Handover handover = felix.services().handOver()) {
            felix.lifecycle().stopAll(affected);
            felix.lifecycle()
                    .refresh(Stream.concat(targets.stream(), affected.stream())
                            .distinct()
                            .toList());
            startEach(running);
        }
    }

    /** One that has lost what it needs must not keep the others down. */
    private void startEach(List<Bundle> running) {
        List<FaultException> failures = new ArrayList<>();
        for (Bundle bundle : running) {
            try {
                felix.starter().resolve(List.of(bundle));
                felix.starter().start(List.of(bundle));
            } catch (FaultException e) {
                failures.add(e);
            }
        }
        failures.stream().skip(1).forEach(felix.faults()::report);
        if (!failures.isEmpty()) {
            throw failures.getFirst();
        }
    }

    private Deployed entryOf(Bundle bundle) {
        if (bundle.getBundleId() == Constants.SYSTEM_BUNDLE_ID) {
            throw new UserException("Bundle 0 is the framework itself. Use 'quit' to end the game.");
        }
        return list.inventory()
                .of(bundle)
                .orElseThrow(() -> new UserException("Bundle " + bundle.getBundleId() + " is a version of "
                        + Fault.nameOf(bundle) + " that has been replaced. 'lb' lists the bundles."));
    }
}
