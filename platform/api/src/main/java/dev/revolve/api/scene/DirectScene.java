package dev.revolve.api.scene;

import dev.revolve.api.graphics.Canvas;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A scene that draws with OpenGL calls of its own, on the shared context. While one is on the stack the game runs on
 * OpenGL. These methods are called on the main thread with the context current, while the scene's own thread waits. A
 * crash or an endless loop in them takes the game along.
 */
@ConsumerType
public interface DirectScene extends Scene {
    /** Makes the scene's GL objects: before the first {@link #render}, and again after a loss. */
    void contextCreated(DirectFrame frame);

    /** Draws into the framebuffer that is bound, which has depth and stencil. Any GL state may be left behind. */
    void render(DirectFrame frame);

    /** The context has gone with all its objects, so forget their names. {@link #contextCreated} follows. */
    default void contextLost() {}

    /** Deletes the scene's GL objects, before {@link #close}. */
    default void release() {}

    /** Draws over what {@link #render} drew, as for a score. */
    @Override
    default void draw(Canvas canvas, Frame frame) {}
}
