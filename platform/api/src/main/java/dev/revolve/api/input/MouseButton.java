package dev.revolve.api.input;

/** A button of the mouse. */
public enum MouseButton implements Control {
    LEFT,
    MIDDLE,
    RIGHT,
    BACK,
    FORWARD
}
