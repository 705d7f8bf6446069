package dev.revolve.spi.media;

import dev.revolve.api.graphics.AssetException;

/** A picture in system memory: {@code 0xAARRGGBB}, row by row from the top. */
public final class Pixels {
    /** The longest side of an image. */
    public static final int MAX_SIDE = 16384;

    private final int width;
    private final int height;
    private final int[] argb;

    public Pixels(int width, int height, int[] argb) {
        checkSize(width, height);
        if (argb.length != width * height) {
            throw new AssetException(
                    width + "x" + height + " pixels need " + width * height + " colours, not " + argb.length);
        }
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** Refuses an absurd size before memory is taken for it. */
    public static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new AssetException("it has " + width + "x" + height + " pixels, and a side is from 1 to " + MAX_SIDE);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The colours themselves, not a copy. */
    public int[] argb() {
        return argb;
    }
}
