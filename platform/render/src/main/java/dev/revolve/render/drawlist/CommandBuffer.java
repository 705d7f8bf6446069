package dev.revolve.render.drawlist;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.graphics.Vector3;
import dev.revolve.render.text.TextChars;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.DrawList.Op;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;

/** The command part of a draw list, in memory that only the platform writes. */
final class CommandBuffer {
    private final CharsetEncoder encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
    private CharBuffer chars = CharBuffer.allocate(256);
    private byte[] bytes = new byte[4096];
    private ByteBuffer view = ByteBuffer.wrap(bytes);
    private int size;
    private int lastStart;

    void clear() {
        size = 0;
    }

    /** Appends a command in the layout of {@link DrawList#COMMAND}; {@link #values} must follow. */
    CommandBuffer add(Op op, int quadCount, int signature, int color, int mode, int handle) {
        byte[] all = reserve(DrawList.COMMAND_BYTES);
        int at = size;
        Bytes.putInt(all, at + CommandCursor.OP, op.ordinal());
        Bytes.putInt(all, at + CommandCursor.QUAD_COUNT, quadCount);
        Bytes.putInt(all, at + CommandCursor.SIGNATURE, signature);
        Bytes.putInt(all, at + CommandCursor.PAYLOAD_BYTES, 0);
        Bytes.putInt(all, at + CommandCursor.COLOR, color);
        Bytes.putInt(all, at + CommandCursor.MODE, mode);
        Bytes.putInt(all, at + CommandCursor.HANDLE, handle);
        lastStart = at;
        size = at + DrawList.COMMAND_BYTES;
        return this;
    }

    CommandBuffer values(float a, float b, float c, float d) {
        byte[] all = bytes;
        int at = lastStart + CommandCursor.VALUES;
        Bytes.putFloat(all, at, a);
        Bytes.putFloat(all, at + 4, b);
        Bytes.putFloat(all, at + 8, c);
        Bytes.putFloat(all, at + 12, d);
        return this;
    }

    /** Gives the last command its text. */
    void text(CharSequence text) {
        int length = text.length();
        byte[] all = reserve(3L * length + Integer.BYTES);
        char[] copy = TextChars.of(text, chars.array());
        if (copy.length != chars.capacity()) {
            chars = CharBuffer.wrap(copy);
        }
        encoder.reset().encode(chars.clear().limit(length), view.clear().position(size), true);
        size = view.position();
        countPayload();
        Bytes.putInt(all, size, 0);
        size = (size + 3) & ~3;
    }

    /** Adds to the last command's payload. */
    CommandBuffer payload(float value) {
        Bytes.putFloat(reserve(Float.BYTES), size, value);
        size += Float.BYTES;
        countPayload();
        return this;
    }

    CommandBuffer payload(Vector3 vector) {
        return payload(vector.x()).payload(vector.y()).payload(vector.z());
    }

    private void countPayload() {
        Bytes.putInt(bytes, lastStart + CommandCursor.PAYLOAD_BYTES, size - lastStart - DrawList.COMMAND_BYTES);
    }

    /** Replaces the commands with a copy of foreign ones. */
    void copyOf(MemorySegment foreign, int length) {
        clear();
        MemorySegment.copy(foreign, JAVA_BYTE, 0, reserve(length), 0, length);
        size = length;
    }

    int capacity() {
        return bytes.length;
    }

    /** The commands, ready to read. */
    ByteBuffer finish() {
        return view.clear().limit(size);
    }

    private byte[] reserve(long more) {
        if (bytes.length - size < more) {
            bytes = Arrays.copyOf(bytes, DrawList.commandCapacityFor(size + more));
            view = ByteBuffer.wrap(bytes);
        }
        return bytes;
    }
}
