package dev.revolve.api.input;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a control by its label, or by what else people call it. */
final class ControlNames {
    private static final Map<String, Control> BY_NAME = new HashMap<>(Map.of(
            "enter",
            Key.RETURN,
            "esc",
            Key.ESCAPE,
            "shift",
            Key.LEFT_SHIFT,
            "ctrl",
            Key.LEFT_CTRL,
            "alt",
            Key.LEFT_ALT));

    static {
        for (Control control : Control.all()) {
            BY_NAME.put(control.label().toLowerCase(Locale.ROOT), control);
        }
    }

    private ControlNames() {}

    static @Nullable Control find(String name) {
        return BY_NAME.get(name.replaceAll("[ _-]", "").toLowerCase(Locale.ROOT));
    }
}
