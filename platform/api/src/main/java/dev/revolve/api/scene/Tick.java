package dev.revolve.api.scene;

import dev.revolve.api.input.Input;
import org.osgi.annotation.versioning.ProviderType;

/** One fixed step of game time. Valid only during the call that hands it over. */
@ProviderType
public interface Tick {
    /** Steps in a second of game time. */
    int RATE = 60;

    /** The length of the step in seconds. */
    default float seconds() {
        return 1f / RATE;
    }

    /** The steps that this scene has had before this one. The count carries on through a redeploy. */
    long count();

    /** The keyboard and the mouse. */
    Input input();
}
