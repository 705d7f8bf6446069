package dev.revolve.deploy.transaction;

import dev.revolve.deploy.inventory.Build;
import dev.revolve.deploy.inventory.Deployed;
import dev.revolve.deploy.inventory.Inventory;
import dev.revolve.deploy.inventory.Store;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.Handover;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.osgi.framework.Bundle;

/**
 * Felix's own update, which keeps a bundle's id. The old version saves and stops first, and its last picture stays on the
 * screen. To undo it is to update the bundle back.
 */
final class InPlaceInstaller implements Installer {
    private final Framework felix;
    private final Inventory inventory;
    private final Store store;
    private final Deployed deployed;
    private final Bundle bundle;
    private final List<Bundle> affected;
    private final List<Bundle> running;
    private final Supplier<Store.Staged> next;
    private final boolean updatedAlready;
    private final Consumer<List<Bundle>> reinstall;

    /**
     * @param updatedAlready whether Felix has made the update, at another's word, and it is only to be judged
     * @param reinstall puts the last good versions in beside bundles that are stuck, which can't be updated
     */
    InPlaceInstaller(
            Framework felix,
            Inventory inventory,
            Store store,
            Bundle bundle,
            Supplier<Store.Staged> next,
            boolean updatedAlready,
            Consumer<List<Bundle>> reinstall) {
        this.felix = felix;
        this.inventory = inventory;
        this.store = store;
        this.bundle = bundle;
        this.next = next;
        this.updatedAlready = updatedAlready;
        this.reinstall = reinstall;
        deployed = inventory.of(bundle).orElseThrow();
        affected = felix.bundles().withUsers(List.of(bundle));
        running = affected.stream()
                .filter(each -> each.getState() == Bundle.ACTIVE || (each.equals(bundle) && deployed.started()))
                .toList();
    }

    @Override
    public boolean changesPlatform() {
        return false;
    }

    @Override
    public List<Installed> install() {
        Build build = next.get().build();
        if (!updatedAlready) {
            updateTo(build);
        } else if (affected.size() > 1) {
            felix.lifecycle().stopAll(affected);
            felix.lifecycle().refresh(affected);
        }
        return affected.stream()
                .flatMap(each -> inventory.of(each).stream()
                        .map(entry -> new Installed(
                                Change.forward(entry, each.equals(bundle) ? entry.withNewer(build) : entry),
                                each,
                                each,
                                each.equals(bundle),
                                running.contains(each))))
                .toList();
    }

    private void updateTo(Build build) {
        felix.lifecycle().stopAll(affected);
        felix.lifecycle().update(bundle, store.fileOf(build));
        if (affected.size() > 1) {
            felix.lifecycle().refresh(affected);
        }
    }

    @Override
    public void start(List<Installed> installed) {
        felix.starter().admit(running);
        felix.starter().requireReferences(running);
    }

    @Override
    public String undo(Handover handover) {
        try {
            if (affected.stream().anyMatch(felix.lifecycle()::isQuarantined)) {
                reinstall.accept(affected);
            } else {
                updateTo(deployed.current());
                start(List.of());
                handover.adopt(running, running, Handover.Reason.ROLLBACK, () -> {});
            }
            return "The version before it is back.";
        } catch (FaultException e) {
            felix.faults().report(e);
            return "The version before it could not be brought back either.";
        }
    }

    @Override
    public void retire(Handover handover) {}
}
