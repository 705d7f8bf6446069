package dev.revolve.api.graphics;

/** What the alpha of a material means. */
public enum AlphaMode {
    /** Nothing. */
    OPAQUE,
    /** Below the cutoff there is a hole, and from it on the surface is solid. */
    MASK,
    /** Transparency. Such things are drawn last, the farthest first. */
    BLEND
}
