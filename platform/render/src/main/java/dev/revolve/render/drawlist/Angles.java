package dev.revolve.render.drawlist;

/** Sines and cosines to a float's precision: the nearest entry of a table, moved along its slope. */
final class Angles {
    private static final int STEPS = 4096;
    private static final int QUARTER = STEPS / 4;
    private static final float[] SINES = new float[STEPS];

    static {
        for (int i = 1; i <= QUARTER; i++) {
            SINES[i] = (float) Math.sin(2 * Math.PI * i / STEPS);
            SINES[2 * QUARTER - i] = SINES[i];
            SINES[2 * QUARTER + i] = -SINES[i];
            SINES[STEPS - i] = -SINES[i];
        }
    }

    private Angles() {}

    static float sin(float radians) {
        return shifted(radians, 0);
    }

    static float cos(float radians) {
        return shifted(radians, QUARTER);
    }

    private static float shifted(float radians, int shift) {
        double steps = radians * (STEPS / (2 * Math.PI));
        double whole = Math.rint(steps);
        int at = (int) (long) whole + shift;
        return SINES[at & (STEPS - 1)]
                + (float) ((steps - whole) * (2 * Math.PI / STEPS)) * SINES[(at + QUARTER) & (STEPS - 1)];
    }
}
