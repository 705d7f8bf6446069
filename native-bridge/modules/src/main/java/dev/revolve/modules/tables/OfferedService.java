package dev.revolve.modules.tables;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.modules.scene.guest.TableSignature;
import dev.revolve.spi.guest.CallFailure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.ServiceReference;

/**
 * One scene's use of a bundle's service. It is taken at the first call, and when it goes, the next call takes whichever has
 * replaced it. A service of prototype scope gives each scene an object of its own.
 */
final class OfferedService implements TableService, Registration {
    private final OfferedTables offers;
    private final TableSignature table;
    private @Nullable Use use;

    private record Use(Instance instance, ServiceReference<?> reference, Runnable release) {}

    OfferedService(OfferedTables offers, TableSignature table) {
        this.offers = offers;
        this.table = table;
    }

    @Override
    public Instance get() {
        Use current = use;
        if (current == null || current.reference.getBundle() == null) {
            close();
            current = offers.find(table)
                    .flatMap(offer -> take(offer.type(), offer.reference()))
                    .orElseThrow(() -> new CallFailure(
                            "the service of the host table " + table.name() + " has gone, or can't be activated", ""));
            use = current;
        }
        return current.instance;
    }

    private <S> Optional<Use> take(Class<?> type, ServiceReference<S> reference) {
        return Optional.ofNullable(offers.context().getServiceObjects(reference))
                .flatMap(objects -> Optional.ofNullable(objects.getService())
                        .map(object ->
                                new Use(new Instance(type, object), reference, () -> objects.ungetService(object))));
    }

    @Override
    public void close() {
        Use last = use;
        use = null;
        try {
            if (last != null) {
                last.release.run();
            }
        } catch (IllegalStateException | IllegalArgumentException e) {
            // The framework has released it already, with its service.
        }
    }
}
