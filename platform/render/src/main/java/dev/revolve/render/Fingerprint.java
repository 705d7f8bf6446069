package dev.revolve.render;

import dev.revolve.spi.render.DrawList;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;

/** Tells whether a picture has changed, so that a still screen costs no drawing. */
final class Fingerprint {
    /** A larger picture counts as changed: reading it would cost as much as writing it did. */
    private static final int MAX_QUADS = 2048;

    private Fingerprint() {}

    static long of(Script script, ByteBuffer commands) {
        if (script.quadCount > MAX_QUADS) {
            return ThreadLocalRandom.current().nextLong();
        }
        long hash = mix(mix(1, Float.floatToRawIntBits(script.width)), Float.floatToRawIntBits(script.height));
        for (int at = 0; at + Integer.BYTES <= commands.limit(); at += Integer.BYTES) {
            hash = mix(hash, commands.getInt(at));
        }
        for (long at = 0; at < (long) script.quadCount * DrawList.QUAD_BYTES; at += Long.BYTES) {
            hash = mix(hash, script.quads.get(ValueLayout.JAVA_LONG_UNALIGNED, at));
        }
        return hash;
    }

    static long mix(long hash, long word) {
        long product = (hash ^ word) * 0x9E3779B97F4A7C15L;
        return (product ^ product >>> 32) * 0xD6E8FEB86659FD93L + (product >>> 29);
    }
}
