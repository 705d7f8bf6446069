package dev.revolve.spi.render;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Depth;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;

/**
 * The binary layout of a draw list, which Java calls and {@code revolve.h} both write. It has three parts, in the
 * machine's byte order: quads, instances of models, and commands that say what happens between them.
 *
 * <p>A quad names its own texture, so writing one needs no branch. Each command holds the OR of the {@link #signature}s
 * of the quads since the last command, which tells the reader whether they share a texture without reading them.
 */
public final class DrawList {
    /** A sprite, or a shape, whose region holds its radius and outline as two floats. */
    public static final StructLayout QUAD = MemoryLayout.structLayout(
                    JAVA_FLOAT.withName("x"),
                    JAVA_FLOAT.withName("y"),
                    JAVA_FLOAT.withName("width"),
                    JAVA_FLOAT.withName("height"),
                    JAVA_LONG.withName("region"),
                    JAVA_INT.withName("color"),
                    JAVA_SHORT.withName("turn"),
                    JAVA_SHORT.withName("texture"))
            .withName("rv_quad");

    /** Every command. It is followed by its {@code payload_bytes}, padded to a multiple of 4. */
    public static final StructLayout COMMAND = MemoryLayout.structLayout(
                    JAVA_INT.withName("op"),
                    JAVA_INT.withName("quad_count"),
                    JAVA_INT.withName("signature"),
                    JAVA_INT.withName("payload_bytes"),
                    JAVA_INT.withName("color"),
                    JAVA_INT.withName("mode"),
                    JAVA_INT.withName("handle"),
                    MemoryLayout.sequenceLayout(4, JAVA_FLOAT).withName("values"))
            .withName("rv_draw_command");

    /**
     * A model in a space: three rows of its matrix, and its look. That is the {@link Blend}, plus the {@link Depth} times
     * 16, plus 256 times the number of its {@link Op#SHADING} command, counted from 1.
     */
    public static final StructLayout INSTANCE = MemoryLayout.structLayout(
                    MemoryLayout.sequenceLayout(12, JAVA_FLOAT).withName("matrix"),
                    JAVA_INT.withName("model"),
                    JAVA_INT.withName("tint"),
                    JAVA_INT.withName("look"),
                    JAVA_INT.withName("reserved"))
            .withName("rv_instance");

    public static final int INSTANCE_BYTES = (int) INSTANCE.byteSize();
    public static final int QUAD_BYTES = (int) QUAD.byteSize();
    public static final int COMMAND_BYTES = (int) COMMAND.byteSize();

    /** The texture slot of a shape. */
    public static final int SHAPE_SLOT = 0;

    /** Every slot is below this. */
    public static final int SLOTS = 1 << 16;

    /** The font handle of the platform's regular font. */
    public static final int DEFAULT_FONT = 0;

    public static final int MAX_QUADS = 1 << 22;
    public static final int MAX_INSTANCES = 1 << 20;
    public static final int MAX_COMMAND_BYTES = 1 << 24;
    public static final int MAX_TEXT_BYTES = 1 << 20;

    private static final float TURNS_PER_RADIAN = (float) (65536 / (2 * Math.PI));

    /** What a command does, with the fields that it uses. */
    public enum Op {
        /** Nothing; it closes the last run of quads. */
        END,
        /** color. */
        CLEAR,
        /** mode is the {@link Blend}. */
        BLEND,
        /** values are x, y, width and height. */
        CLIP,
        /** values are x, y, zoom and rotation. */
        CAMERA,
        /** color; handle is the font, and mode the {@link Align}; values are x, y, size and the width to wrap at, or 0; the payload is UTF-8. */
        TEXT,
        /** handle is the shader for quads, or 0; the payload is its values. */
        SHADER,
        /** mode is its first instance; values are the field of view, height, near and far; the payload is eye, target and up. */
        SPACE,
        /** color. */
        AMBIENT,
        /** color; values are x, y, z and the range, which is 0 for a sun; the payload is the intensity. */
        LIGHT,
        /** color; values are the start and the end. */
        FOG,
        /** As {@link #SHADER}, for the instances that name it. */
        SHADING
    }

    private DrawList() {}

    /** The slot in the low half, and its complement in the high half. */
    public static int signature(int slot) {
        return slot | ~slot << 16;
    }

    /** The left, top, right and bottom edges in texels, 16 bits each from the lowest. */
    public static long region(int x, int y, int width, int height) {
        return x | (long) y << 16 | (long) (x + width) << 32 | (long) (y + height) << 48;
    }

    /** An angle in 65,536ths of a turn. */
    public static int turn(float radians) {
        return (int) (long) (radians * TURNS_PER_RADIAN) & 0xFFFF;
    }

    /** The size of buffer, a power of two, for a picture that needs that much. Throws past the limits. */
    public static int quadCapacityFor(long quads) {
        return capacityFor(quads, MAX_QUADS, "sprites and shapes");
    }

    /** As {@link #quadCapacityFor}. */
    public static int instanceCapacityFor(long instances) {
        return capacityFor(instances, MAX_INSTANCES, "models");
    }

    /** As {@link #quadCapacityFor}, in bytes. */
    public static int commandCapacityFor(long bytes) {
        return capacityFor(bytes, MAX_COMMAND_BYTES, "bytes of text and commands");
    }

    private static int capacityFor(long needed, int limit, String unit) {
        if (needed < 0 || needed > limit) {
            throw new DrawListException(
                    "it holds " + (needed & 0xFFFFFFFFL) + " " + unit + ", and the limit is " + limit);
        }
        return Integer.highestOneBit((int) Math.max(1, needed - 1)) * 2;
    }
}
