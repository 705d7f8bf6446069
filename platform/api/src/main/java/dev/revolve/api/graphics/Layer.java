package dev.revolve.api.graphics;

import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** A picture over the game, such as a frame counter or a chat, which stays until it is drawn anew or closed. */
@ProviderType
public interface Layer extends AutoCloseable {
    /**
     * Replaces the picture. The painter runs on the calling thread, in window points, and runs again if the picture
     * outgrew its buffer.
     */
    void draw(Consumer<Canvas> painter);

    /** Takes it off the screen. */
    @Override
    void close();
}
