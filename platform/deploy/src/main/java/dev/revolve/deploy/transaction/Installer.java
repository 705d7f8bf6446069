package dev.revolve.deploy.transaction;

import dev.revolve.spi.stage.Handover;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** How one transaction brings its bundles in and takes the old ones out: beside the old versions, or in their place. */
interface Installer {
    /**
     * A change with the bundle that it has become.
     *
     * @param replaced the bundle of the version before, which is the same one after an update in place
     * @param newRevision whether it has classes of its own, rather than only new wires
     * @param starts whether it is to run
     */
    record Installed(Change change, Bundle bundle, @Nullable Bundle replaced, boolean newRevision, boolean starts) {}

    boolean changesPlatform();

    /** Runs none of the new code. */
    List<Installed> install();

    /** Resolves and starts what is to run. */
    void start(List<Installed> installed);

    /** After a failure in any step before the commit: puts the old bundles back, and returns a sentence on that. */
    String undo(Handover handover);

    /** After the commit: removes the old bundles. */
    void retire(Handover handover);
}
