package dev.revolve.spi.window;

import org.osgi.annotation.versioning.ProviderType;

/** The window's side of its OpenGL context. For the main thread. */
@ProviderType
public interface OpenGlSurface {
    /** The address of an OpenGL function, or 0. */
    long function(String name);

    /** Shows what was drawn. */
    void swap();
}
