package dev.revolve.spi.backend;

/**
 * Where quads land. The point x, y goes to the pixel {@code (cos * x - sin * y + offsetX, sin * x + cos * y + offsetY)},
 * counted from the top left, and only pixels within the clip are touched.
 */
public final class Placement {
    /** The cosine and the sine of the rotation, each times the scale. */
    public float cos;

    public float sin;
    public float offsetX;
    public float offsetY;
    public int clipLeft;
    public int clipTop;
    public int clipRight;
    public int clipBottom;

    public void set(Placement other) {
        cos = other.cos;
        sin = other.sin;
        offsetX = other.offsetX;
        offsetY = other.offsetY;
        clipLeft = other.clipLeft;
        clipTop = other.clipTop;
        clipRight = other.clipRight;
        clipBottom = other.clipBottom;
    }

    public boolean sameAs(Placement other) {
        return cos == other.cos
                && sin == other.sin
                && offsetX == other.offsetX
                && offsetY == other.offsetY
                && clipLeft == other.clipLeft
                && clipTop == other.clipTop
                && clipRight == other.clipRight
                && clipBottom == other.clipBottom;
    }
}
