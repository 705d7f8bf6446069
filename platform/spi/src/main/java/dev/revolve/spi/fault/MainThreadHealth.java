package dev.revolve.spi.fault;

import org.osgi.annotation.versioning.ProviderType;

/** Whether the main thread answers. Neither call waits for it. */
@ProviderType
public interface MainThreadHealth {
    /** Whether it has been silent for so long that a report should not wait for it. */
    boolean seemsFrozen();

    /** For how long it has been silent, and in whose code, as a sentence without its full stop. */
    String describe();
}
