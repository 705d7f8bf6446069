package dev.revolve.spi.render;

import dev.revolve.api.graphics.Image;
import dev.revolve.launcher.spi.Registration;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/** What a direct scene draws into. The game runs on OpenGL until it is closed. */
@ProviderType
public interface DirectSurface extends Registration {
    /** Draws on the main thread. */
    interface Painter {
        /** The context's number changes when it is a new one. */
        void paint(int framebuffer, int context, long functionLookup);
    }

    /** Has the painter draw, and returns the result, which is upside down. Null while there is no OpenGL. */
    @Nullable
    Image paint(int width, int height, Painter painter);
}
