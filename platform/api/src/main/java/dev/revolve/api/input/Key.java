package dev.revolve.api.input;

import org.jspecify.annotations.Nullable;

/** A key by its place on the keyboard, named as on a US layout: W, A, S and D are the same four keys everywhere. */
public enum Key implements Control {
    A(4),
    B(5),
    C(6),
    D(7),
    E(8),
    F(9),
    G(10),
    H(11),
    I(12),
    J(13),
    K(14),
    L(15),
    M(16),
    N(17),
    O(18),
    P(19),
    Q(20),
    R(21),
    S(22),
    T(23),
    U(24),
    V(25),
    W(26),
    X(27),
    Y(28),
    Z(29),
    DIGIT_1(30),
    DIGIT_2(31),
    DIGIT_3(32),
    DIGIT_4(33),
    DIGIT_5(34),
    DIGIT_6(35),
    DIGIT_7(36),
    DIGIT_8(37),
    DIGIT_9(38),
    DIGIT_0(39),
    RETURN(40),
    ESCAPE(41),
    BACKSPACE(42),
    TAB(43),
    SPACE(44),
    MINUS(45),
    EQUALS(46),
    LEFT_BRACKET(47),
    RIGHT_BRACKET(48),
    BACKSLASH(49),
    SEMICOLON(51),
    APOSTROPHE(52),
    GRAVE(53),
    COMMA(54),
    PERIOD(55),
    SLASH(56),
    CAPS_LOCK(57),
    F1(58),
    F2(59),
    F3(60),
    F4(61),
    F5(62),
    F6(63),
    F7(64),
    F8(65),
    F9(66),
    F10(67),
    F11(68),
    F12(69),
    PRINT_SCREEN(70),
    SCROLL_LOCK(71),
    PAUSE(72),
    INSERT(73),
    HOME(74),
    PAGE_UP(75),
    DELETE(76),
    END(77),
    PAGE_DOWN(78),
    RIGHT(79),
    LEFT(80),
    DOWN(81),
    UP(82),
    NUM_LOCK(83),
    KEYPAD_DIVIDE(84),
    KEYPAD_MULTIPLY(85),
    KEYPAD_MINUS(86),
    KEYPAD_PLUS(87),
    KEYPAD_ENTER(88),
    KEYPAD_1(89),
    KEYPAD_2(90),
    KEYPAD_3(91),
    KEYPAD_4(92),
    KEYPAD_5(93),
    KEYPAD_6(94),
    KEYPAD_7(95),
    KEYPAD_8(96),
    KEYPAD_9(97),
    KEYPAD_0(98),
    KEYPAD_PERIOD(99),
    ISO_BACKSLASH(100),
    APPLICATION(101),
    LEFT_CTRL(224),
    LEFT_SHIFT(225),
    LEFT_ALT(226),
    LEFT_META(227),
    RIGHT_CTRL(228),
    RIGHT_SHIFT(229),
    RIGHT_ALT(230),
    RIGHT_META(231);

    /** Every code is below this. */
    public static final int CODE_LIMIT = 256;

    private static final @Nullable Key[] BY_CODE = new Key[CODE_LIMIT];

    static {
        for (Key key : values()) {
            BY_CODE[key.code] = key;
        }
    }

    private final int code;

    Key(int code) {
        this.code = code;
    }

    /** The key's USB HID usage, which is also its number in {@code revolve.h}. */
    public int code() {
        return code;
    }

    /** The key with that code, or null. */
    public static @Nullable Key ofCode(int code) {
        return code >= 0 && code < CODE_LIMIT ? BY_CODE[code] : null;
    }
}
