package dev.revolve.spi.stage;

import dev.revolve.launcher.spi.Registration;
import java.util.Collection;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/**
 * A change of bundles in progress. While it is open, a scene whose service goes keeps its state and its last picture,
 * and new scene services wait unlisted. Closing it catches up with whatever it did not adopt.
 */
@ProviderType
public interface Handover extends Registration {
    /**
     * Makes the scenes of these bundles take over from any earlier versions: all of them, or none. Those on the stack
     * load while the old ones play, and restore and draw while the game stands still. The others are only activated.
     *
     * @param replaced the bundles whose scene ids they may take
     * @param goingBack whether they are earlier versions, which get an earlier state if they can't read the latest
     * @param commit runs once all have proved themselves, before any is shown; it must be quick
     * @throws FaultException if one fails
     */
    void adopt(Collection<Bundle> bundles, Collection<Bundle> replaced, boolean goingBack, Runnable commit);

    /** Ends the scenes of bundles that are about to go for good, without relying on them to stop. */
    void dismiss(Collection<Bundle> bundles);
}
