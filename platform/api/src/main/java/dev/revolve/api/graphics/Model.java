package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/** Meshes with their materials, which a {@link Space} can draw. */
@ProviderType
public interface Model extends AutoCloseable {
    /** The lowest corner of the box around it. */
    Vector3 min();

    /** The highest corner of the box around it. */
    Vector3 max();

    /** Frees it before its owner ends. */
    @Override
    void close();
}
