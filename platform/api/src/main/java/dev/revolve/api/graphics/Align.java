package dev.revolve.api.graphics;

/** Which point of a line of text lies at the given x. */
public enum Align {
    LEFT,
    CENTER,
    RIGHT
}
