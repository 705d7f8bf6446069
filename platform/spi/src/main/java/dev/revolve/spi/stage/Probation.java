package dev.revolve.spi.stage;

import dev.revolve.spi.fault.FaultException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.framework.Bundle;

/** Decides what becomes of a new version. The redeploy pipeline offers it as a service. */
@ConsumerType
public interface Probation {
    /** How much play proves a version. */
    int SECONDS = 10;

    /**
     * Whose a fault is.
     *
     * @param failure as it is to be told, which names another bundle if it was thrown in that one's service
     * @param rollBack the bundle whose version is to go, if there is one to go back to
     */
    record Verdict(FaultException failure, @Nullable Bundle rollBack) {}

    /** Whether a fault in this bundle's scenes could bring an earlier version of anything back. */
    boolean watches(Bundle bundle);

    /** The bundle's scenes have played for {@link #SECONDS} without a fault. Returns at once. */
    void passed(Bundle bundle);

    /** For a fault that came to light in this bundle. It does not wait for a deploy. */
    Verdict judge(Bundle bundle, FaultException failure);

    /** Begins to bring the earlier version back, and reports the fault. Completes when that has worked or failed. */
    CompletableFuture<?> rollBack(Bundle bundle, FaultException failure);
}
