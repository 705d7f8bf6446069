package dev.revolve.libretro;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.adapter.Connection;
import dev.revolve.spi.adapter.SharedBuffer;
import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Message;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** One shared buffer, whose size the guest asks for. A request is a size, and its reply is the new buffer's name. */
final class RequestedBuffer implements Registration {
    private final long mostBytes;
    private @Nullable SharedBuffer buffer;

    RequestedBuffer(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    void serve(Connection connection, Message request, Message reply) {
        long size = request.getLong();
        if (size <= 0 || size > mostBytes) {
            throw new CallFailure("it asked for a buffer of " + size + " bytes, and the limit is " + mostBytes, "");
        }
        close();
        buffer = connection.share(size);
        reply.putText(buffer.name());
    }

    MemorySegment memory() {
        return buffer == null ? MemorySegment.NULL : buffer.memory();
    }

    @Override
    public void close() {
        try (SharedBuffer old = buffer) {
            buffer = null;
        }
    }
}
