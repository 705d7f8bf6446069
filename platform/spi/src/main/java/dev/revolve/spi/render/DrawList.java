package dev.revolve.spi.render;

/**
 * The binary layout of a draw list, which Java calls and {@code revolve.h} both write. It has three parts, in the
 * machine's byte order: quads, instances of models, and commands that say what happens between them.
 * {@link DrawLayouts} has the structs and {@link CommandEncoder} the commands; the build generates both.
 *
 * <p>A quad names its own texture, so writing one needs no branch. Each command holds the OR of the {@link #signature}s
 * of the quads since the last command, which tells the reader whether they share a texture without reading them.
 */
public final class DrawList {
    public static final int INSTANCE_BYTES = DrawLayouts.Instance.SIZEOF;
    public static final int QUAD_BYTES = DrawLayouts.Quad.SIZEOF;
    public static final int COMMAND_BYTES = DrawLayouts.DrawCommand.SIZEOF;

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
