package dev.revolve.render;

import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.DrawList.Op;
import dev.revolve.spi.render.DrawListException;
import java.lang.foreign.MemoryLayout.PathElement;
import java.nio.ByteBuffer;

/** One command after another, each checked to lie within the list. */
final class CommandCursor {
    static final int PAYLOAD_BYTES = offsetOf("payload_bytes");

    private static final int OP = offsetOf("op");
    private static final int QUAD_COUNT = offsetOf("quad_count");
    private static final int SIGNATURE = offsetOf("signature");
    private static final int COLOR = offsetOf("color");
    private static final int MODE = offsetOf("mode");
    private static final int HANDLE = offsetOf("handle");
    private static final int VALUES = offsetOf("values");
    private static final Op[] OPS = Op.values();

    private ByteBuffer commands = ByteBuffer.allocate(0);
    private int at;
    private int next;

    void start(ByteBuffer list) {
        commands = list;
        next = 0;
    }

    boolean advance() {
        at = next;
        int room = commands.limit() - at - DrawList.COMMAND_BYTES;
        if (at >= commands.limit()) {
            return false;
        }
        require(room >= 0, "a command is cut short");
        require(payloadBytes() >= 0 && payloadBytes() <= room, "a text runs past the end");
        next = payloadStart() + ((payloadBytes() + 3) & ~3);
        return true;
    }

    Op op() {
        return choose(OPS, commands.getInt(at + OP), "a command is of no known kind");
    }

    int quadCount() {
        return commands.getInt(at + QUAD_COUNT);
    }

    int signature() {
        return commands.getInt(at + SIGNATURE);
    }

    int color() {
        return commands.getInt(at + COLOR);
    }

    int mode() {
        return commands.getInt(at + MODE);
    }

    int handle() {
        return commands.getInt(at + HANDLE);
    }

    float value(int index) {
        return commands.getFloat(at + VALUES + Float.BYTES * index);
    }

    int payloadStart() {
        return at + DrawList.COMMAND_BYTES;
    }

    int payloadBytes() {
        return commands.getInt(at + PAYLOAD_BYTES);
    }

    float payload(int index) {
        require(Float.BYTES * (index + 1) <= payloadBytes(), "a command lacks some of its numbers");
        return commands.getFloat(payloadStart() + Float.BYTES * index);
    }

    /** Of all but its place among the quads. */
    long hash() {
        long hash = commands.getInt(at + OP);
        int end = Math.min(next, commands.limit());
        int from = at + PAYLOAD_BYTES;
        for (; from + Long.BYTES <= end; from += Long.BYTES) {
            hash = Fingerprint.mix(hash, commands.getLong(from));
        }
        return from + Integer.BYTES <= end ? Fingerprint.mix(hash, commands.getInt(from)) : hash;
    }

    static <T> T choose(T[] choices, int index, String problem) {
        require(index >= 0 && index < choices.length, problem);
        return choices[index];
    }

    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new DrawListException(problem);
        }
    }

    private static int offsetOf(String field) {
        return (int) DrawList.COMMAND.byteOffset(PathElement.groupElement(field));
    }
}
