package dev.revolve.spi.data;

import dev.revolve.launcher.spi.Registration;
import org.osgi.annotation.versioning.ProviderType;

/** The data that a replay plays on. It takes the recording's files first. Closing it gives later scenes the player's own. */
@ProviderType
public interface ReplayData extends FileSink, Registration {
    /** Gives it to the scenes that are made from now on, and to all services. */
    void begin();

    /** The recording has run out. Its scenes stay on the copy, and all else goes back to the player's data. */
    void end();

    /** The player plays on from the replay, so its scenes use the player's data. What they overwrite is kept. */
    void playOn();
}
