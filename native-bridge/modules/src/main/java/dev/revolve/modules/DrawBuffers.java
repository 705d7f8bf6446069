package dev.revolve.modules;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Frame;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.modules.guest.Message;
import dev.revolve.modules.guest.SceneCall;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.ForeignCanvas;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The memory that a native scene draws into: quads and commands for each of two pictures, which take turns. */
final class DrawBuffers implements Registration {
    private static final int FIRST_QUADS = 1024;
    private static final int FIRST_COMMAND_BYTES = 16384;

    private final Connection connection;
    private final Message request = new Message();
    private final @Nullable SharedBuffer[] buffers = new SharedBuffer[4];
    private int picture;

    DrawBuffers(Connection connection) {
        this.connection = connection;
    }

    void render(ForeignCanvas canvas, Frame frame) {
        fit(FIRST_QUADS, FIRST_COMMAND_BYTES);
        while (true) {
            request.start(SceneCall.RENDER)
                    .putInt(picture)
                    .putFloat(canvas.width())
                    .putFloat(canvas.height());
            request.putFloat(frame.elapsed()).putDouble(frame.time()).putFloat(frame.alpha());
            Message reply = connection.call(request, "render");
            int quadCount = reply.getInt();
            long commandBytes = reply.getLong();
            int signature = reply.getInt();
            if (fit(quadCount, commandBytes)) {
                canvas.adopt(memory(2 * picture + 1), (int) commandBytes, memory(2 * picture), quadCount, signature);
                picture = 1 - picture;
                return;
            }
        }
    }

    /** Says whether the buffers were large enough, and makes them so. */
    private boolean fit(int quadCount, long commandBytes) {
        boolean quadsFit = fit(2 * picture, (long) DrawList.quadCapacityFor(quadCount) * DrawList.QUAD_BYTES, true);
        return fit(2 * picture + 1, DrawList.commandCapacityFor(commandBytes), quadsFit);
    }

    private boolean fit(int index, long size, boolean soFar) {
        SharedBuffer before = buffers[index];
        if (before != null && before.memory().byteSize() >= size) {
            return soFar;
        }
        SharedBuffer larger = connection.share(size);
        buffers[index] = larger;
        try (before) {
            connection.call(
                    request.start(SceneCall.SHARE)
                            .putInt(index)
                            .putText(larger.name())
                            .putLong(size),
                    "render");
        }
        return false;
    }

    private MemorySegment memory(int index) {
        return requireNonNull(buffers[index]).memory();
    }

    @Override
    public void close() {
        Arrays.stream(buffers).filter(Objects::nonNull).forEach(SharedBuffer::close);
    }
}
