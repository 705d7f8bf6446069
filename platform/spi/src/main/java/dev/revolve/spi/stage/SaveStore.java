package dev.revolve.spi.stage;

import dev.revolve.api.storage.Saves;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/** The saves of all bundles. */
@ProviderType
public interface SaveStore {
    /** Opens a bundle's saves. {@code whenLive} runs a write: now, later or never. */
    Saves open(Bundle owner, Consumer<Runnable> whenLive);
}
