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

    /** The symbolic name of the bundle that offers it. */
    String bundleName();
}
