package dev.revolve.api.input;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/** The player's bindings, the gamepads and the clipboard, as an OSGi service and through a scene's context. */
@ProviderType
public interface Controls {
    /** Those of every installed scene. */
    List<Binding> bindings();

    /** Gives an action other controls, from the next step on and in later runs. */
    void rebind(String sceneId, String action, List<Control> controls);

    /** Gives a scene's actions the controls that it declares. */
    void resetBindings(String sceneId);

    /** The name of a gamepad, or "" if there is none with that number. */
    String padName(int pad);

    /** Runs a gamepad's slow and fast motors, each from 0 to 1. Without a pad or motors, nothing happens. */
    void rumble(int pad, float slow, float fast, float seconds);

    /** The clipboard's text, or "". */
    String clipboard();

    void setClipboard(String text);
}
