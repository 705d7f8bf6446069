package dev.revolve.spi.backend;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;

/** What a texture is. Its first row is the top of its picture. */
public record TextureSpec(int width, int height, Kind kind, Filter filter, Wrap wrapU, Wrap wrapV) {
    public enum Kind {
        /** Read as it is written. */
        PLAIN,
        /** Read as linear light, from mipmaps that the device makes at each write. */
        SURFACE,
        /** Plain, and also drawn into and read. */
        TARGET
    }

    /** With its mipmaps. */
    public long bytes() {
        long first = (long) Integer.BYTES * width * height;
        return levels() > 1 ? first * 4 / 3 : first;
    }

    public int levels() {
        return kind == Kind.SURFACE ? Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height)) : 1;
    }
}
