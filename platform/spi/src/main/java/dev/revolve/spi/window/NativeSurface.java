package dev.revolve.spi.window;

/**
 * What a graphics API needs to draw on the window.
 *
 * @param connection an X11 or Wayland display, or an HINSTANCE
 * @param window an X11 id, wl_surface, HWND or CAMetalLayer
 */
public record NativeSurface(Kind kind, long connection, long window) {
    public enum Kind {
        NONE,
        X11,
        WAYLAND,
        WIN32,
        METAL
    }
}
