package dev.revolve.api.input;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Something that a player can hold: a key, a button, or one direction of a stick. */
public sealed interface Control permits Key, MouseButton, PadButton, PadDirection {
    /** Every control. */
    static List<Control> all() {
        return Stream.<Control[]>of(Key.values(), MouseButton.values(), PadButton.values(), PadDirection.values())
                .flatMap(Arrays::stream)
                .toList();
    }

    /**
     * The control with that {@link #label}. Case, spaces, dashes and underscores don't count.
     *
     * @throws IllegalArgumentException if there is none
     */
    static Control named(String name) {
        Control control = ControlNames.find(name);
        if (control == null) {
            throw new IllegalArgumentException("there is no key or button '" + name + "'; there are "
                    + all().stream().map(Control::label).collect(joining(" ")));
        }
        return control;
    }

    /** The name of the constant. */
    String name();

    /** Like {@code PageUp}, {@code MouseLeft}, {@code PadSouth} or {@code StickUp}. */
    default String label() {
        StringBuilder label =
                new StringBuilder(this instanceof MouseButton ? "Mouse" : this instanceof PadButton ? "Pad" : "");
        String words = name().replace("DIGIT_", "");
        for (int i = 0; i < words.length(); i++) {
            if (words.charAt(i) != '_') {
                label.append(
                        i == 0 || words.charAt(i - 1) == '_'
                                ? words.charAt(i)
                                : Character.toLowerCase(words.charAt(i)));
            }
        }
        return label.toString();
    }

    /** Whether it is on a gamepad. */
    default boolean onPad() {
        return this instanceof PadButton || this instanceof PadDirection;
    }
}
