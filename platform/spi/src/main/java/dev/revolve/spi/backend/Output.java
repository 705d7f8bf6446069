package dev.revolve.spi.backend;

/** How frames reach the screen. */
public record Output(int colorDepth, int samples, boolean vsync) {
    /** Whether the window's own buffer will do, which saves a copy of the whole frame. */
    public boolean isPlain() {
        return colorDepth == 24 && samples == 1;
    }
}
