package dev.revolve.shell;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.input.Key;
import dev.revolve.launcher.spi.UserException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Keys as the shell spells them. Case, spaces, dashes and underscores don't count. */
final class KeyNames {
    private static final Map<String, Key> ALIASES = Map.of(
            "enter",
            Key.RETURN,
            "esc",
            Key.ESCAPE,
            "shift",
            Key.LEFT_SHIFT,
            "ctrl",
            Key.LEFT_CTRL,
            "alt",
            Key.LEFT_ALT);

    private KeyNames() {}

    static Key parse(String name) {
        String wanted = name.replaceAll("[ _-]", "").toLowerCase(Locale.ROOT);
        return Arrays.stream(Key.values())
                .filter(key -> of(key).equalsIgnoreCase(wanted))
                .findFirst()
                .or(() -> Optional.ofNullable(ALIASES.get(wanted)))
                .orElseThrow(() -> new UserException("There is no key '" + name + "'. The keys are "
                        + Arrays.stream(Key.values()).map(KeyNames::of).collect(joining(" ")) + "."));
    }

    /** Like PageUp. */
    static String of(Key key) {
        return Arrays.stream(key.name().replace("DIGIT_", "").split("_", -1))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(joining());
    }
}
