package dev.revolve.deploy;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import dev.revolve.spi.support.ComponentProblems;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;

/** Felix's own verbs, for the shell: the same effects, but checked first, with deadlines, and failing out loud. */
final class FelixCommands {
    private final Workshop shop;
    private final InPlace inPlace;
    private final Admission admission;

    FelixCommands(Workshop shop) {
        this.shop = shop;
        inPlace = new InPlace(shop);
        admission = new Admission(shop);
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
        for (Deployed deployed : shop.inventory().bundles()) {
            Bundle present = shop.bundleOf(deployed);
            if (present != null && source.toString().equals(deployed.location())) {
                return present;
            }
        }
        Store.Staged staged = shop.stage(source, source);
        shop.inventory()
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
        Bundle bundle = shop.install(deployed);
        shop.ledger.replace(null, deployed.installedAs(bundle.getBundleId()));
        return bundle;
    }

    String start(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        List<Bundle> starting = List.of(bundle);
        if (bundle.getState() != Bundle.ACTIVE) {
            try (Handover handover = shop.handOver()) {
                try {
                    admission.admit(starting);
                    handover.adopt(starting, List.of(), true, () -> {});
                } catch (FaultException e) {
                    if (shop.lifecycle.isQuarantined(bundle)) {
                        handover.dismiss(starting);
                    }
                    shop.lifecycle.stopQuietly(bundle);
                    throw e;
                }
            }
        }
        shop.ledger.replace(deployed, deployed.withStarted(true));
        return ComponentProblems.unsatisfiedReference(shop.components, bundle)
                .map(Fault::message)
                .orElse("");
    }

    void stop(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        shop.withUsers(List.of(bundle));
        shop.ledger.replace(deployed, deployed.withStarted(false));
        shop.lifecycle.stop(bundle);
    }

    String update(Bundle bundle, @Nullable String location) {
        Deployed deployed = entryOf(bundle);
        String usual =
                requireNonNullElse(deployed.location(), deployed.current().source());
        URI source = uriOf(requireNonNullElse(
                location, requireNonNullElse(bundle.getHeaders().get(Constants.BUNDLE_UPDATELOCATION), usual)));
        Store.Staged staged = shop.stage(source, source);
        if (deployed.platform() || deployed.current().live() || shop.lifecycle.isQuarantined(bundle)) {
            InPlace.requireSameName(deployed, staged);
            SideBySide.apply(shop, List.of(new Change(deployed, deployed.withNewer(staged.build()))), false);
        } else {
            inPlace.update(deployed, bundle, staged);
        }
        return "Updated " + staged.name() + " to " + staged.build().version() + ".";
    }

    void uninstall(Bundle bundle) {
        Deployed deployed = entryOf(bundle);
        shop.withUsers(List.of(bundle));
        remove(deployed);
    }

    void remove(Deployed deployed) {
        if (deployed.platform()) {
            throw new UserException(deployed.name() + " is part of the platform, so it stays installed. "
                    + "Use 'stop', or 'rollback' to go back to the version that shipped.");
        }
        List<Bundle> bundles = shop.bundlesOf(deployed);
        shop.ledger.replace(deployed, null);
        try (Handover handover = shop.handOver()) {
            handover.dismiss(bundles);
        }
        shop.lifecycle.remove(bundles);
        shop.lifecycle.purge();
    }

    void refresh(List<Bundle> bundles) {
        Collection<Bundle> targets = bundles.isEmpty() ? shop.wiring.getRemovalPendingBundles() : bundles;
        for (Bundle bundle : shop.withUsers(targets)) {
            if (shop.inventory().of(bundle).filter(Deployed::platform).isPresent()) {
                throw new UserException(Fault.nameOf(bundle) + " is part of the platform, which never needs a refresh. "
                        + "Use 'update' or 'deploy' to replace it.");
            }
        }
        if (!targets.isEmpty()) {
            inPlace.refresh(targets);
        }
    }

    private Deployed entryOf(Bundle bundle) {
        if (bundle.getBundleId() == Constants.SYSTEM_BUNDLE_ID) {
            throw new UserException("Bundle 0 is the framework itself. Use 'quit' to end the game.");
        }
        return shop.inventory()
                .of(bundle)
                .orElseThrow(() -> new UserException("Bundle " + bundle.getBundleId() + " is a version of "
                        + Fault.nameOf(bundle) + " that has been replaced. 'lb' lists the bundles."));
    }
}
