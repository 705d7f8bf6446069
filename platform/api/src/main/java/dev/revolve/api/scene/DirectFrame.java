package dev.revolve.api.scene;

/**
 * Where a {@link DirectScene} draws.
 *
 * @param width in pixels
 * @param framebuffer what to bind again after drawing into one of the scene's own; never bind 0
 * @param time seconds that the scene has played
 * @param nativeWindow an X11 id, wl_surface, HWND or NSWindow, or 0 when headless
 * @param functionLookup the address of a C function that takes a GL function's name and returns its address
 */
public record DirectFrame(
        int width, int height, int framebuffer, double time, long nativeWindow, long functionLookup) {}
