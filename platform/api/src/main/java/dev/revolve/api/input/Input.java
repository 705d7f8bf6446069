package dev.revolve.api.input;

import org.osgi.annotation.versioning.ProviderType;

/** The keyboard and the mouse during one step. A tap shorter than a step is down, pressed and released in it. */
@ProviderType
public interface Input {
    /** Whether the key is held. */
    boolean down(Key key);

    /** Whether the button is held. */
    boolean down(MouseButton button);

    /** Whether the key went down since the last step. */
    boolean pressed(Key key);

    /** Whether the button went down since the last step. */
    boolean pressed(MouseButton button);

    /** Whether the key came up since the last step. */
    boolean released(Key key);

    /** Whether the button came up since the last step. */
    boolean released(MouseButton button);

    /** Where the pointer is. */
    float mouseX();

    /** Where the pointer is. */
    float mouseY();

    /** Notches that the wheel turned since the last step; positive is away from the user. */
    float wheel();

    /** -1 while the first key is held, 1 while the second is, and 0 for both or neither. */
    default int axis(Key negative, Key positive) {
        return (down(positive) ? 1 : 0) - (down(negative) ? 1 : 0);
    }
}
