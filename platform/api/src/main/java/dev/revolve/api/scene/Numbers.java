package dev.revolve.api.scene;

import org.jspecify.annotations.Nullable;

/** Converts saved numbers, where the new type holds them exactly. */
final class Numbers {
    private Numbers() {}

    /** Null if it does not fit. */
    static @Nullable Object convert(Number saved, Class<?> boxed) {
        boolean real = saved instanceof Double || saved instanceof Float;
        double asDouble = saved.doubleValue();
        long whole = saved.longValue();
        // A cast to long stops at the largest, so 2 to the 63 would pass for that.
        boolean exactAsBoth = asDouble < 0x1p63 && (real ? (double) whole == asDouble : (long) asDouble == whole);
        if (boxed == Double.class) {
            return real || exactAsBoth ? (Object) asDouble : null;
        }
        if (boxed == Float.class) {
            float narrow = saved.floatValue();
            return (real || exactAsBoth) && (narrow == asDouble || Double.isNaN(asDouble)) ? (Object) narrow : null;
        }
        return real && !exactAsBoth ? null : whole(whole, boxed);
    }

    private static @Nullable Object whole(long whole, Class<?> type) {
        if (type == Integer.class && whole == (int) whole) {
            return (int) whole;
        }
        if (type == Short.class && whole == (short) whole) {
            return (short) whole;
        }
        if (type == Byte.class && whole == (byte) whole) {
            return (byte) whole;
        }
        if (type == Character.class && whole == (char) whole) {
            return (char) whole;
        }
        return type == Long.class ? (Object) whole : null;
    }
}
