package dev.revolve.libretro;

import dev.revolve.api.input.Input;
import dev.revolve.api.input.Key;
import dev.revolve.spi.guest.Message;
import java.util.Arrays;

/** The keyboard, for cores that read it as such. Its keys are those of a US layout. */
final class Keyboard {
    static final int SHIFT = 1;
    static final int CTRL = 2;
    static final int ALT = 4;

    private static final Key[] KEYS = Key.values();
    private static final int[] CODES =
            Arrays.stream(KEYS).mapToInt(Keyboard::codeOf).toArray();
    private static final String PLAIN = "`1234567890-=[]\\;',./";
    private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";

    private final boolean[] held = new boolean[KEYS.length];
    private final boolean[] told = new boolean[KEYS.length];

    /** Its {@code enum retro_key}. */
    static int codeOf(Key key) {
        return switch (key) {
            case DIGIT_0 -> '0';
            case BACKSPACE -> '\b';
            case TAB -> '\t';
            case RETURN -> '\r';
            case PAUSE -> 19;
            case ESCAPE -> 27;
            case SPACE -> ' ';
            case APOSTROPHE -> '\'';
            case COMMA -> ',';
            case MINUS -> '-';
            case PERIOD -> '.';
            case SLASH -> '/';
            case SEMICOLON -> ';';
            case EQUALS -> '=';
            case LEFT_BRACKET -> '[';
            case BACKSLASH -> '\\';
            case RIGHT_BRACKET -> ']';
            case GRAVE -> '`';
            case DELETE -> 127;
            case KEYPAD_0 -> 256;
            case KEYPAD_PERIOD -> 266;
            case KEYPAD_DIVIDE -> 267;
            case KEYPAD_MULTIPLY -> 268;
            case KEYPAD_MINUS -> 269;
            case KEYPAD_PLUS -> 270;
            case KEYPAD_ENTER -> 271;
            case UP -> 273;
            case DOWN -> 274;
            case RIGHT -> 275;
            case LEFT -> 276;
            case INSERT -> 277;
            case HOME -> 278;
            case END -> 279;
            case PAGE_UP -> 280;
            case PAGE_DOWN -> 281;
            case NUM_LOCK -> 300;
            case CAPS_LOCK -> 301;
            case SCROLL_LOCK -> 302;
            case RIGHT_SHIFT -> 303;
            case LEFT_SHIFT -> 304;
            case RIGHT_CTRL -> 305;
            case LEFT_CTRL -> 306;
            case RIGHT_ALT -> 307;
            case LEFT_ALT -> 308;
            case RIGHT_META -> 309;
            case LEFT_META -> 310;
            case PRINT_SCREEN -> 316;
            case APPLICATION -> 319;
            case ISO_BACKSLASH -> 323;
            default ->
                inRun(key, Key.A, Key.Z, 'a')
                        + inRun(key, Key.DIGIT_1, Key.DIGIT_9, '1')
                        + inRun(key, Key.KEYPAD_1, Key.KEYPAD_9, 257)
                        + inRun(key, Key.F1, Key.F12, 282);
        };
    }

    private static int inRun(Key key, Key first, Key last, int firstCode) {
        return key.code() >= first.code() && key.code() <= last.code() ? firstCode + key.code() - first.code() : 0;
    }

    void gather(Input input) {
        for (int i = 0; i < KEYS.length; i++) {
            held[i] |= input.down(0, KEYS[i]);
        }
    }

    /** The keys that have changed since the core's last frame. */
    void put(Message request, Input input) {
        int modifiers = (input.down(Key.LEFT_SHIFT) || input.down(Key.RIGHT_SHIFT) ? SHIFT : 0)
                | (input.down(Key.LEFT_CTRL) || input.down(Key.RIGHT_CTRL) ? CTRL : 0)
                | (input.down(Key.LEFT_ALT) || input.down(Key.RIGHT_ALT) ? ALT : 0);
        for (int i = 0; i < KEYS.length; i++) {
            if (held[i] != told[i] && CODES[i] != 0) {
                request.putInt(CODES[i])
                        .putInt(held[i] ? 1 : 0)
                        .putInt(characterOf(CODES[i], (modifiers & SHIFT) != 0))
                        .putInt(modifiers);
            }
            told[i] = held[i];
            held[i] = false;
        }
        request.putInt(0);
    }

    private static int characterOf(int code, boolean shifted) {
        if (code < ' ' || code > '~') {
            return 0;
        }
        int sign = PLAIN.indexOf(code);
        return !shifted ? code : sign >= 0 ? SHIFTED.charAt(sign) : Character.toUpperCase(code);
    }
}
