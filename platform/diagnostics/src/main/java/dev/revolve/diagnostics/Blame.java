package dev.revolve.diagnostics;

import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.Stage;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;

/** Hands a fault that a watch has found to the scene manager, which comes and goes while the watches run. */
public record Blame(BundleContext context, Faults faults) {
    public void lay(Bundle bundle, FaultException failure) {
        Optional<Stage> stage = service(Stage.class);
        if (stage.isPresent() && bundle.getState() != Bundle.UNINSTALLED) {
            stage.get().blame(bundle, failure);
        } else {
            faults.report(failure);
        }
    }

    /** The platform's services are immediate, so they stay whether or not they are in use. */
    public <T> Optional<T> service(Class<T> type) {
        ServiceReference<T> reference = context.getServiceReference(type);
        if (reference == null) {
            return Optional.empty();
        }
        T service = context.getService(reference);
        context.ungetService(reference);
        return Optional.ofNullable(service);
    }
}
