package dev.revolve.launcher.spi;

/** How the game is shown. */
public enum WindowMode {
    FULLSCREEN,
    WINDOWED,
    HEADLESS
}
