package dev.revolve.spi.stage;

import dev.revolve.spi.fault.FaultException;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.framework.Bundle;

/** Decides what becomes of a new version. The redeploy pipeline offers it as a service. */
@ConsumerType
public interface Probation {
    /** How much play proves a version. */
    int SECONDS = 10;

    /** Whether a fault in this bundle's scenes would bring an earlier version back. */
    boolean covers(Bundle bundle);

    /** The bundle's scenes have played for {@link #SECONDS} without a fault. Returns at once. */
    void passed(Bundle bundle);

    /** Begins to bring the earlier version back, and reports the fault. Completes when that has worked or failed. */
    CompletableFuture<?> rollBack(Bundle bundle, FaultException failure);
}
