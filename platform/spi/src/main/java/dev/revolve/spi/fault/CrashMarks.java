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

    /**
     * As {@link #mark}, for calls into Java code. The process can be killed from outside at any moment, so these count only
     * if the JVM crashed, or the bundle has native code of its own. It is cheap, and never fails.
     */
    Mark markJava(Bundle bundle, String what);

    /** The bundles that the last run died in. They are returned once. */
    List<Culprit> takeCulprits();

    /** Entering and leaving cost one store each. */
    interface Mark extends Registration {
        void enter();

        void leave();
    }
}
