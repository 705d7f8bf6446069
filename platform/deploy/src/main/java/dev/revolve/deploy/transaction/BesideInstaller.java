package dev.revolve.deploy.transaction;

import dev.revolve.deploy.felix.BundleStarter;
import dev.revolve.deploy.felix.InstalledBundles;
import dev.revolve.deploy.inventory.Inventory;
import dev.revolve.spi.data.DataVersions;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.stage.Handover;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.namespace.IdentityNamespace;
import org.osgi.framework.wiring.BundleRevision;

/**
 * Installs new versions beside the old, which play on until the new have proved themselves. The users of a replaced
 * library come along as fresh copies, wired to the new one, so nothing that runs is ever refreshed.
 */
final class BesideInstaller implements Installer {
    private final Framework felix;
    private final InstalledBundles bundles;
    private final List<Change> changes;
    private final List<Bundle> old = new ArrayList<>();
    private final List<Bundle> fresh = new ArrayList<>();
    private final List<Bundle> stoppedFirst = new ArrayList<>();

    BesideInstaller(Framework felix, Inventory inventory, List<Change> asked) {
        this.felix = felix;
        bundles = felix.bundles();
        changes = new ArrayList<>(asked);
        List<Bundle> replaced = asked.stream()
                .flatMap(change -> bundles.of(change.before()).stream())
                .toList();
        for (Bundle bundle : bundles.withUsers(replaced)) {
            inventory.of(bundle).ifPresent(user -> {
                old.add(bundle);
                if (!replaced.contains(bundle)) {
                    changes.add(Change.forward(user, user));
                }
            });
        }
    }

    @Override
    public boolean changesPlatform() {
        return changes.stream().anyMatch(change -> change.after().platform());
    }

    @Override
    public List<Installed> install() {
        bundles.setLeaving(old, true);
        List<Installed> installed = new ArrayList<>();
        for (Change change : changes) {
            fresh.add(bundles.install(change.after()));
            Bundle before = bundles.of(change.before()).orElse(null);
            boolean starts = change.after().started() && (!change.after().equals(change.before()) || isActive(before));
            installed.add(new Installed(change, fresh.getLast(), before, true, starts));
        }
        return installed;
    }

    @Override
    public void start(List<Installed> installed) {
        List<Bundle> starting = installed.stream()
                .filter(Installed::starts)
                .map(Installed::bundle)
                .toList();
        // Before anything stops.
        felix.starter().resolve(starting);
        Map<Bundle, Set<String>> promised = new HashMap<>();
        for (Installed each : installed) {
            Bundle before = each.replaced();
            boolean ofPlatform = each.change().after().platform();
            if (before != null && isActive(before)) {
                if (ofPlatform) {
                    promised.put(each.bundle(), BundleStarter.servicesOf(before));
                }
                if (ofPlatform || isSingleton(before) || savesWhenItStops(before)) {
                    stoppedFirst.add(before);
                }
            }
        }
        stoppedFirst.reversed().forEach(felix.lifecycle()::stopQuietly);
        felix.starter().admit(starting);
        felix.starter().requireReferences(starting);
        promised.forEach(BundleStarter::requireServices);
        if (!promised.isEmpty()) {
            felix.services().with(Renderer.class, Renderer::requireDevice);
        }
    }

    private static boolean isActive(@Nullable Bundle bundle) {
        return bundle != null && bundle.getState() == Bundle.ACTIVE;
    }

    /** It says that two of it must not run at once, perhaps because it holds a port or a file. */
    private static boolean isSingleton(Bundle bundle) {
        return bundle.adapt(BundleRevision.class).getDeclaredCapabilities(IdentityNamespace.IDENTITY_NAMESPACE).stream()
                .anyMatch(identity ->
                        Boolean.parseBoolean(identity.getDirectives().get(Constants.SINGLETON_DIRECTIVE)));
    }

    /** A component that reads when it is activated must find what the old one writes when it is deactivated. */
    private boolean savesWhenItStops(Bundle bundle) {
        return felix.services()
                .find(DataVersions.class)
                .filter(data -> data.savesOutsideScenes(bundle))
                .isPresent();
    }

    @Override
    public String undo(Handover handover) {
        bundles.setLeaving(old, false);
        handover.dismiss(fresh);
        bundles.remove(fresh.reversed());
        for (Bundle bundle : stoppedFirst) {
            try {
                felix.lifecycle().start(bundle);
            } catch (FaultException e) {
                felix.faults().report(e);
            }
        }
        return "Nothing was changed.";
    }

    /** An old platform bundle may be running this very code, so a later sweep uninstalls it. */
    @Override
    public void retire(Handover handover) {
        handover.dismiss(old);
        if (changesPlatform()) {
            old.reversed().forEach(felix.lifecycle()::stopQuietly);
        } else {
            bundles.remove(old.reversed());
        }
    }
}
