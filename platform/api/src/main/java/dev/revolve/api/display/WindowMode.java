package dev.revolve.api.display;

/** How the game is shown. */
public enum WindowMode {
    WINDOWED,
    /** Over the whole monitor, in the desktop's video mode. */
    BORDERLESS,
    /** Over the whole monitor, in a video mode of its own. */
    EXCLUSIVE,
    /** Not at all. A game starts so or never is. */
    HEADLESS
}
