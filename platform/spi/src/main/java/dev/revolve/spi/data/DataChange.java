package dev.revolve.spi.data;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/** The part that one bundle's data has in a transaction. */
@ProviderType
public interface DataChange {
    /**
     * Says what the commit will do. From here on, the arriving version reads the data as it will then be.
     *
     * @param leaving the bundle that it replaces, if one runs, which is itself in an update
     */
    void prepare(@Nullable Bundle leaving, VersionStep step);

    /**
     * Switches the data to the arriving version, and lets its writes out. If it throws, nothing is lost, and {@link
     * DataVersions#recover} finishes the step.
     *
     * @param onFailure hears of each write that fails
     * @return what to tell the user, or ""
     */
    String commit(Consumer<RuntimeException> onFailure);

    /** After the commit, and once the game goes on: does the slower part. */
    void keep();

    /** In place of the commit: sets aside what the arriving version wrote. */
    void undo();
}
