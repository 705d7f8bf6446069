package dev.revolve.render.plan;

import dev.revolve.render.drawlist.Fingerprint;

/**
 * Where quads land. The point x, y goes to the pixel {@code (cos * x - sin * y + offsetX, sin * x + cos * y + offsetY)},
 * counted from the top left, and only pixels within the clip are touched.
 */
final class Placement {
    /** The cosine and the sine of the rotation, each times the scale. */
    float cos;

    float sin;
    float offsetX;
    float offsetY;
    int clipLeft;
    int clipTop;
    int clipRight;
    int clipBottom;

    boolean hasArea() {
        return clipRight > clipLeft && clipBottom > clipTop;
    }

    float area() {
        return hasArea() ? (float) (clipRight - clipLeft) * (clipBottom - clipTop) : 0;
    }

    long mixInto(long hash) {
        long placed = Fingerprint.mix(Fingerprint.mix(hash, cos, sin), offsetX, offsetY);
        return Fingerprint.mix(
                placed, (long) clipLeft << 48 | (long) clipTop << 32 | (long) clipRight << 16 | clipBottom);
    }
}
