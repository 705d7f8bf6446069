package dev.revolve.api.graphics;

/** How a colour mixes with the one beneath it. Each is weighted by the colour's alpha, except {@link #REPLACE}. */
public enum Blend {
    /** Covers. */
    ALPHA,
    /** Brightens, as light does. */
    ADD,
    /** Darkens, as a shadow does. */
    MULTIPLY,
    /** Takes its place. */
    REPLACE
}
