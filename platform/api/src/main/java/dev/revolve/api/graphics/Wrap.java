package dev.revolve.api.graphics;

/** What a material's texture shows beyond its edges. */
public enum Wrap {
    REPEAT,
    CLAMP,
    MIRROR
}
