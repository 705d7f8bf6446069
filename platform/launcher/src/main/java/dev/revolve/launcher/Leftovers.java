package dev.revolve.launcher;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Field;
import java.util.Map;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.SynchronousBundleListener;

/**
 * Felix's service registry and its log service keep each bundle that has used them, with its manifest and its jar's
 * index, until the framework ends. Neither has a call that lets go, so this reaches into their tables.
 */
final class Leftovers implements SynchronousBundleListener {
    private final BundleContext system;

    Leftovers(BundleContext system) {
        this.system = system;
    }

    @Override
    public void bundleChanged(BundleEvent event) {
        if (event.getType() != BundleEvent.UNINSTALLED) {
            return;
        }
        Bundle gone = event.getBundle();
        ((Map<?, ?>) field(field(system.getBundle(), "m_registry"), "m_inUseMap")).remove(gone);
        try {
            for (ServiceReference<?> admin : requireNonNullElse(
                    system.getAllServiceReferences("org.osgi.service.log.admin.LoggerAdmin", null),
                    new ServiceReference<?>[0])) {
                ((Map<?, ?>) field(system.getService(admin), "_loggers"))
                        .values()
                        .removeIf(logger -> gone.equals(field(logger, "m_bundle")));
                system.ungetService(admin);
            }
        } catch (InvalidSyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object field(Object owner, String name) {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            try {
                Field field = type.getDeclaredField(name);
                field.setAccessible(true);
                return field.get(owner);
            } catch (ReflectiveOperationException e) {
                // Its superclass has it.
            }
        }
        throw new IllegalStateException(owner.getClass() + " has no field " + name);
    }
}
