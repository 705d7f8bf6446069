package dev.revolve.launcher.spi;

import java.util.function.BiConsumer;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/** Keeps the Java code of content from ending the process, and can end its loops. Safe on any thread. */
@ProviderType
public interface ContentGuard {
    /** Tells of each {@link ExitRequest}, with the bundle that made it, on the calling thread and before it is thrown. */
    Registration onExit(BiConsumer<Bundle, ExitRequest> listener);

    /** Interrupts a thread, and has content's code throw {@link ThreadStopped} on it in every loop, until the result is closed. */
    Registration stop(Thread thread);
}
