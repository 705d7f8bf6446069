package dev.revolve.libretro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.input.Key;
import dev.revolve.libretro.guest.Compilers;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the keys' numbers to {@code libretro.h}. */
class KeyboardTest {
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "APOSTROPHE",
            "QUOTE",
            "GRAVE",
            "BACKQUOTE",
            "SCROLL_LOCK",
            "SCROLLOCK",
            "PRINT_SCREEN",
            "PRINT",
            "APPLICATION",
            "MENU",
            "ISO_BACKSLASH",
            "OEM_102");

    private static String nameOf(Key key) {
        String name = key.name()
                .replace("DIGIT_", "")
                .replaceFirst("^(L|R)(?:EFT|IGHT)_(?!BRACKET)", "$1")
                .replace("_", "")
                .replaceFirst("KEYPAD(?=\\d)", "KP")
                .replace("KEYPAD", "KP_");
        return "RETROK_"
                + OTHER_NAMES.getOrDefault(key.name(), name.length() == 1 ? name.toLowerCase(Locale.ROOT) : name);
    }

    @Test
    void everyKeyHasItsNumber(@TempDir Path dir) throws Exception {
        Map<String, Long> expected = new LinkedHashMap<>(Map.of(
                "RETROKMOD_SHIFT",
                (long) Keyboard.SHIFT,
                "RETROKMOD_CTRL",
                (long) Keyboard.CTRL,
                "RETROKMOD_ALT",
                (long) Keyboard.ALT));
        for (Key key : Key.values()) {
            expected.put(nameOf(key), (long) Keyboard.codeOf(key));
        }
        assertThat(Compilers.evaluate(dir, List.of("libretro-common/libretro.h"), expected.keySet()))
                .isEqualTo(expected);
    }
}
