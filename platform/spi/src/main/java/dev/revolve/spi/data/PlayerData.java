package dev.revolve.spi.data;

import dev.revolve.launcher.spi.Registration;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/** Every road from a bundle to the player's data. Safe on any thread. */
@ProviderType
public interface PlayerData {
    /**
     * Opens the data for one instance of a scene. Its writes are held back until it goes live.
     *
     * @param trial whether the instance is only being tried, and will never go live
     */
    DataSession openSession(Bundle owner, boolean trial);

    /** For the services that a bundle binds. A call counts as that of the scene or the new version that makes it. */
    DataAccess accessFor(Bundle owner);

    /** Tells of each change of the settings in force, on the thread that made it. */
    Registration onSettingsChange(Runnable listener);

    Map<String, String> sharedValues();

    void setSharedValues(Map<String, String> values);

    /** Hands over each file of the data, as it is now, before a scene first uses it. */
    Registration record(FileSink sink);

    /**
     * Makes a copy of the data for a replay, which the player's own files never hear of.
     *
     * @param whole whether the recording brings all that it reads; an older one reads what the player has now
     */
    ReplayData prepareReplay(Map<String, String> sharedValues, Map<String, String> bindings, boolean whole);
}
