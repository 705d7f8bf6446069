package dev.revolve.models;

/** Packs the colours of model files. */
final class Colors {
    private Colors() {}

    static int ofEncoded(float red, float green, float blue, float alpha) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    static int ofLinear(float red, float green, float blue, float alpha) {
        return ofEncoded(encode(red), encode(green), encode(blue), alpha);
    }

    private static float encode(float light) {
        return light <= 0.0031308f ? 12.92f * light : (float) (1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }

    private static int toByte(float share) {
        return Math.round(Math.clamp(share, 0, 1) * 255);
    }
}
