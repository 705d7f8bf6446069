package dev.revolve.render;

/** Sines and cosines to a float's precision, without the JDK's cost of a double's. */
final class Angles {
    private Angles() {}

    static float sin(float radians) {
        return ofHalfTurns(radians * (1 / Math.PI));
    }

    static float cos(float radians) {
        return ofHalfTurns(radians * (1 / Math.PI) + 0.5);
    }

    /** Taylor's series, within a quarter turn of a zero. */
    private static float ofHalfTurns(double halfTurns) {
        double whole = Math.rint(halfTurns);
        double x = (halfTurns - whole) * Math.PI * (1 - 2 * ((long) whole & 1));
        double square = x * x;
        double high = 1.0 / 362880 + square * (-1.0 / 39916800 + square * (1.0 / 6227020800.0));
        return (float) (x * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * high)))));
    }
}
