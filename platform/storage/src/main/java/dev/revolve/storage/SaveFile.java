package dev.revolve.storage;

import dev.revolve.api.scene.State;
import dev.revolve.api.storage.SaveException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** The format of a save, which is big-endian: a magic number, the format, the state's version and length, its bytes, and a CRC-32C of all that. */
final class SaveFile {
    static final int FORMAT = 1;
    static final int MAX_BYTES = State.MAX_ENCODED_BYTES + 5 * Integer.BYTES;

    private static final int MAGIC = 0x52565356;
    private static final int HEADER_BYTES = 4 * Integer.BYTES;

    private SaveFile() {}

    static byte[] encode(State state) {
        byte[] content = state.bytes();
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + content.length + Integer.BYTES);
        file.putInt(MAGIC)
                .putInt(FORMAT)
                .putInt(state.version())
                .putInt(content.length)
                .put(content);
        return file.putInt(checksum(file.array())).array();
    }

    /** Null if it is damaged. Throws {@link SaveException} if it is whole, but of a later format. */
    static @Nullable State decode(byte[] bytes, Path path) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int length = bytes.length - HEADER_BYTES - Integer.BYTES;
        if (length < 0 || file.getInt() != MAGIC || file.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
            return null;
        }
        int format = file.getInt();
        if (format > FORMAT) {
            throw new SaveException(
                    path + " was written by a newer Revolve (format " + format + "); run that version", null);
        }
        int version = file.getInt();
        return file.getInt() == length
                ? State.of(version, Arrays.copyOfRange(bytes, HEADER_BYTES, HEADER_BYTES + length))
                : null;
    }

    private static int checksum(byte[] file) {
        CRC32C sum = new CRC32C();
        sum.update(file, 0, file.length - Integer.BYTES);
        return (int) sum.getValue();
    }
}
