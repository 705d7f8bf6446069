package dev.revolve.api.graphics;

/** Makes the {@code 0xAARRGGBB} colours that a {@link Canvas} takes. */
public final class Color {
    public static final int WHITE = 0xFFFFFFFF;
    public static final int BLACK = 0xFF000000;

    private Color() {}

    /** The opaque colour {@code 0xRRGGBB}. */
    public static int rgb(int rgb) {
        return BLACK | rgb;
    }

    /** The colour {@code 0xRRGGBB} with an opacity from 0 to 1. */
    public static int rgba(int rgb, float opacity) {
        return Math.round(Math.clamp(opacity, 0f, 1f) * 255) << 24 | (rgb & 0xFFFFFF);
    }
}
