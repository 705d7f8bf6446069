package dev.revolve.api.graphics;

/** How an image looks when it is scaled. */
public enum Filter {
    /** Interpolated. */
    SMOOTH,
    /** With hard pixel edges, for pixel art. */
    PIXELS
}
