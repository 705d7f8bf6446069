package dev.revolve.spi.fault;

import dev.revolve.launcher.spi.Registration;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/**
 * Notes on disk whose code runs in the platform's own process. If that code crashes or freezes the process, the next
 * start can name it.
 */
@ProviderType
public interface CrashMarks {
    /** Marks a bundle as having such code loaded. {@code what} completes "the last run ended inside ...". */
    Mark mark(Bundle bundle, String what);

    /** The bundles that the last run died in. They are returned once. */
    List<Fault> takeCulprits();

    /** Entering and leaving cost one store each. */
    interface Mark extends Registration {
        void enter();

        void leave();
    }
}
