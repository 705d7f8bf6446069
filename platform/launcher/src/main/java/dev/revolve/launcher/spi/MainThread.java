package dev.revolve.launcher.spi;

import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** The process's first thread, the only one that may touch the window or the GPU. It never waits for a bundle. */
@ProviderType
public interface MainThread extends Executor {
    /** Runs a task there and waits for it, or runs it at once if this is that thread. Its exception is rethrown. */
    <T extends @Nullable Object> T call(Supplier<T> task);

    /** As {@link #call}, without a result. */
    default void run(Runnable task) {
        this.<@Nullable Object>call(() -> {
            task.run();
            return null;
        });
    }

    /**
     * Has a step run over and over, with queued tasks between. Only the newest driver runs. A step that has nothing to
     * do parks the thread, and a new task unparks it.
     */
    Registration drive(Runnable step);

    /** Ends a step's parking. */
    void wake();
}
