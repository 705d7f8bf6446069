package dev.revolve.spi.backend;

/** How premultiplied colours are mixed, as the factors that every API has. */
public enum Blending {
    ALPHA(Factor.ONE, Factor.INVERSE_ALPHA, Factor.ONE, Factor.INVERSE_ALPHA),
    ADD(Factor.ONE, Factor.ONE, Factor.ZERO, Factor.ONE),
    MULTIPLY(Factor.TARGET_COLOR, Factor.INVERSE_ALPHA, Factor.ZERO, Factor.ONE),
    /** It keeps a screen opaque, or a compositor would show the desktop through it. */
    REPLACE_COLOR(Factor.ONE, Factor.ZERO, Factor.ZERO, Factor.ONE),
    OFF(Factor.ONE, Factor.ZERO, Factor.ONE, Factor.ZERO);

    public enum Factor {
        ZERO,
        ONE,
        INVERSE_ALPHA,
        TARGET_COLOR
    }

    public final Factor sourceColor;
    public final Factor targetColor;
    public final Factor sourceAlpha;
    public final Factor targetAlpha;

    Blending(Factor sourceColor, Factor targetColor, Factor sourceAlpha, Factor targetAlpha) {
        this.sourceColor = sourceColor;
        this.targetColor = targetColor;
        this.sourceAlpha = sourceAlpha;
        this.targetAlpha = targetAlpha;
    }
}
