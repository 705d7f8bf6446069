package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/** Files that are being loaded in the background. */
@ProviderType
public interface Loading {
    /** The share of them that is done, from 0 to 1. */
    float progress();

    /**
     * Waits for them, helping meanwhile. In a scene's {@code load}, the platform shows the progress if that takes long.
     *
     * @throws AssetException for the first that failed
     */
    void await();
}
