package dev.revolve.api.input;

/** An axis of a gamepad. A stick goes from -1 to 1, to the right and down, and a trigger from 0 to 1. */
public enum PadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
