package dev.revolve.api.display;

/** A resolution in pixels, with a refresh rate in Hz, which is 0 if it is not known. */
public record VideoMode(int width, int height, int refreshRate) {}
