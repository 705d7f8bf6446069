package dev.revolve.api.input;

/** A button of a gamepad, by its place: {@link #SOUTH} is A on an Xbox pad and the cross on a PlayStation's. */
public enum PadButton implements Control {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    GUIDE,
    START,
    LEFT_STICK,
    RIGHT_STICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    UP,
    DOWN,
    LEFT,
    RIGHT
}
