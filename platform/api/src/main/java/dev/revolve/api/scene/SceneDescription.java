package dev.revolve.api.scene;

import org.osgi.annotation.versioning.ProviderType;

/** An installed scene, as a menu needs it. See {@link SceneInfo}. */
@ProviderType
public interface SceneDescription {
    String id();

    String title();

    String description();

    SceneKind kind();

    boolean hidden();

    int order();

    /** A path that any bundle can load the picture by, or "". */
    String thumbnail();

    /** The symbolic name of the bundle that offers it. */
    String bundleName();
}
