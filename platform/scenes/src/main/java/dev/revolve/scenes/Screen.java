package dev.revolve.scenes;

import dev.revolve.spi.window.Window;

/** The window as scenes see it: the real one, or during a replay the one that was recorded. */
final class Screen {
    private volatile int width = 1;
    private volatile int height = 1;
    private volatile float scale = 1;

    void follow(Window window) {
        set(window.width(), window.height(), window.scale());
    }

    void set(int pixelsWide, int pixelsHigh, float pixelsPerPoint) {
        width = pixelsWide;
        height = pixelsHigh;
        scale = pixelsPerPoint;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    float scale() {
        return scale;
    }
}
