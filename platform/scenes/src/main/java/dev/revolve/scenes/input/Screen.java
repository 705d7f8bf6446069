package dev.revolve.scenes.input;

import dev.revolve.spi.window.Window;

/** The window as scenes see it: the real one, or during a replay the one that was recorded. */
public final class Screen {
    private volatile int width = 1;
    private volatile int height = 1;
    private volatile float scale = 1;

    public void follow(Window window) {
        set(window.width(), window.height(), window.scale());
    }

    public void set(int pixelsWide, int pixelsHigh, float pixelsPerPoint) {
        width = pixelsWide;
        height = pixelsHigh;
        scale = pixelsPerPoint;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public float scale() {
        return scale;
    }
}
