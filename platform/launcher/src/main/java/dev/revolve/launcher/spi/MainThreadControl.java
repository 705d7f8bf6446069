package dev.revolve.launcher.spi;

import org.osgi.annotation.versioning.ProviderType;

/** The main thread, for those who watch over it. */
@ProviderType
public interface MainThreadControl extends MainThread {
    Thread thread();

    /**
     * Gives the thread up for the rest of an exit, since it will not come back. From then on tasks are dropped, {@link #run}
     * returns at once and {@link #call} throws {@link UserException}, so that nothing waits for it.
     */
    void abandon();
}
