package dev.revolve.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.api.graphics.Vector3;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.DrawList.Op;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/** The command part of a draw list, in memory that only the platform writes. */
final class CommandBuffer {
    private final CharsetEncoder encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
    private CharBuffer chars = CharBuffer.allocate(256);
    private ByteBuffer bytes = allocate(4096);
    private MemorySegment segment = MemorySegment.ofArray(bytes.array());
    private int lastStart;

    void clear() {
        bytes.clear();
    }

    /** Appends a command in the layout of {@link DrawList#COMMAND}; {@link #values} must follow. */
    CommandBuffer add(Op op, int quadCount, int signature, int color, int mode, int handle) {
        reserve(DrawList.COMMAND_BYTES);
        lastStart = bytes.position();
        bytes.putInt(op.ordinal()).putInt(quadCount).putInt(signature).putInt(0);
        bytes.putInt(color).putInt(mode).putInt(handle);
        return this;
    }

    CommandBuffer values(float a, float b, float c, float d) {
        bytes.putFloat(a).putFloat(b).putFloat(c).putFloat(d);
        return this;
    }

    /** Gives the last command its text. */
    void text(CharSequence text) {
        int length = text.length();
        reserve(3L * length + 3);
        char[] copy = charsOf(text, chars.array());
        if (copy.length != chars.capacity()) {
            chars = CharBuffer.wrap(copy);
        }
        encoder.reset().encode(chars.clear().limit(length), bytes, true);
        countPayload();
        while (bytes.position() % Integer.BYTES != 0) {
            bytes.put((byte) 0);
        }
    }

    /** Copies text into a buffer, or into a larger one, which it returns. */
    static char[] charsOf(CharSequence text, char[] buffer) {
        int length = text.length();
        char[] copy = buffer.length < length ? new char[2 * length] : buffer;
        if (text instanceof StringBuilder builder) {
            builder.getChars(0, length, copy, 0);
        } else {
            text.toString().getChars(0, length, copy, 0);
        }
        return copy;
    }

    /** Adds to the last command's payload. */
    CommandBuffer payload(float value) {
        reserve(Float.BYTES);
        bytes.putFloat(value);
        countPayload();
        return this;
    }

    CommandBuffer payload(Vector3 vector) {
        return payload(vector.x()).payload(vector.y()).payload(vector.z());
    }

    private void countPayload() {
        bytes.putInt(lastStart + CommandCursor.PAYLOAD_BYTES, bytes.position() - lastStart - DrawList.COMMAND_BYTES);
    }

    /** Replaces the commands with a copy of foreign ones. */
    void copyOf(MemorySegment foreign, int length) {
        clear();
        reserve(length);
        MemorySegment.copy(foreign, 0, segment, 0, length);
        bytes.position(length);
    }

    /** The commands, ready to read. */
    ByteBuffer finish() {
        return bytes.flip();
    }

    private void reserve(long more) {
        if (bytes.remaining() < more) {
            bytes = allocate(DrawList.commandCapacityFor(bytes.position() + more))
                    .put(bytes.flip());
            segment = MemorySegment.ofArray(bytes.array());
        }
    }

    private static ByteBuffer allocate(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.nativeOrder());
    }
}
