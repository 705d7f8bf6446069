package dev.revolve.audio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Writes what the loopback device mixes, as a WAV file of 16 bits in stereo. */
final class WavWriter implements AutoCloseable {
    private static final int HEADER_BYTES = 44;
    private static final int FRAME_BYTES = 4;

    private final Path path;
    private final FileChannel file;
    private @Nullable IOException failure;

    WavWriter(Path path) {
        this.path = path;
        try {
            file = FileChannel.open(
                            path,
                            StandardOpenOption.CREATE,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.TRUNCATE_EXISTING)
                    .position(HEADER_BYTES);
        } catch (IOException e) {
            throw UserException.cannot("write " + path, e);
        }
    }

    /** A failure waits for the end, since the frame loop has nobody to tell. */
    void write(float[] samples, int frames) {
        ByteBuffer bytes = ByteBuffer.allocate(frames * FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 2 * frames; i++) {
            bytes.putShort((short) Math.clamp(Math.round(samples[i] * 32768), Short.MIN_VALUE, Short.MAX_VALUE));
        }
        try {
            for (bytes.flip(); bytes.hasRemaining(); ) {
                file.write(bytes);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        try (file) {
            if (failure != null) {
                throw failure;
            }
            int length = (int) (file.position() - HEADER_BYTES);
            ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
            header.put("RIFF".getBytes(UTF_8))
                    .putInt(length + HEADER_BYTES - 8)
                    .put("WAVEfmt ".getBytes(UTF_8))
                    .putInt(16);
            header.putShort((short) 1)
                    .putShort((short) 2)
                    .putInt(Speakers.LOOPBACK_RATE)
                    .putInt(Speakers.LOOPBACK_RATE * FRAME_BYTES);
            header.putShort((short) FRAME_BYTES)
                    .putShort((short) Short.SIZE)
                    .put("data".getBytes(UTF_8))
                    .putInt(length);
            file.write(header.flip(), 0);
        } catch (IOException e) {
            throw UserException.cannot("write " + path, e);
        }
    }
}
