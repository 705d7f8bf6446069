package dev.revolve.render;

import static java.nio.charset.StandardCharsets.UTF_8;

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
    CommandBuffer add(Op op, int quadCount, int signature, int color, int mode, int font) {
        reserve(DrawList.COMMAND_BYTES);
        lastStart = bytes.position();
        bytes.putInt(op.ordinal()).putInt(quadCount).putInt(signature).putInt(0);
        bytes.putInt(color).putInt(mode).putInt(font);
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
        if (chars.capacity() < length) {
            chars = CharBuffer.allocate(2 * length);
        }
        chars.clear();
        for (int i = 0; i < length; i++) {
            chars.put(text.charAt(i));
        }
        int start = bytes.position();
        encoder.reset().encode(chars.flip(), bytes, true);
        bytes.putInt(lastStart + CommandReader.TEXT_BYTES, bytes.position() - start);
        while (bytes.position() % Integer.BYTES != 0) {
            bytes.put((byte) 0);
        }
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
