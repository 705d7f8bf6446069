package dev.revolve.spi.backend;

import dev.revolve.api.graphics.Filter;
import dev.revolve.spi.media.Pixels;
import org.osgi.annotation.versioning.ConsumerType;

/** An open GPU. For the main thread. Textures are known by their slot, and hold colours with premultiplied alpha. */
@ConsumerType
public interface Device extends AutoCloseable {
    /** The driver's name for it. */
    String name();

    int maxTextureSize();

    void createTexture(int slot, Pixels pixels, Filter filter);

    /** Uploads some rows of a texture again. */
    void updateTexture(int slot, Pixels pixels, int firstRow, int rows);

    void deleteTexture(int slot);

    /** Draws a pass and shows it. */
    void present(Pass pass);

    /** Draws a pass off the screen and returns its opaque pixels. */
    Pixels capture(Pass pass);

    /** Forgets what it knows of the API's state, since other code has used the context. */
    void resetState();

    /** The objects that it has on the GPU. */
    int objectCount();

    @Override
    void close();
}
