package dev.revolve.api.input;

/** One half of an axis, as a control. It counts as held from half way. The stick without a side is the left one. */
public enum PadDirection implements Control {
    STICK_LEFT(PadAxis.LEFT_X, -1),
    STICK_RIGHT(PadAxis.LEFT_X, 1),
    STICK_UP(PadAxis.LEFT_Y, -1),
    STICK_DOWN(PadAxis.LEFT_Y, 1),
    RIGHT_STICK_LEFT(PadAxis.RIGHT_X, -1),
    RIGHT_STICK_RIGHT(PadAxis.RIGHT_X, 1),
    RIGHT_STICK_UP(PadAxis.RIGHT_Y, -1),
    RIGHT_STICK_DOWN(PadAxis.RIGHT_Y, 1),
    LEFT_TRIGGER(PadAxis.LEFT_TRIGGER, 1),
    RIGHT_TRIGGER(PadAxis.RIGHT_TRIGGER, 1);

    private final PadAxis axis;
    private final int sign;

    PadDirection(PadAxis axis, int sign) {
        this.axis = axis;
        this.sign = sign;
    }

    public PadAxis axis() {
        return axis;
    }

    /** -1 or 1. */
    public int sign() {
        return sign;
    }
}
