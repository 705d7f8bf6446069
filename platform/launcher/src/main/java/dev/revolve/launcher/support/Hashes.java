package dev.revolve.launcher.support;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The hash that content is known by. */
public final class Hashes {
    static {
        // The first use sets up the security providers, which the launcher has done ahead.
        MessageDigest _ = sha256();
    }

    private Hashes() {}

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String of(Path file) throws IOException {
        try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), sha256())) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        }
    }

    /** In hexadecimal. */
    public static String of(byte[] content) {
        return HexFormat.of().formatHex(sha256().digest(content));
    }

    /**
     * Writes a stream to a file, and returns the hash; nothing if it is longer than the limit.
     *
     * @param progress is told how many bytes have come
     */
    public static Optional<String> copy(InputStream in, Path file, long limit, LongConsumer progress)
            throws IOException {
        MessageDigest digest = sha256();
        try (OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 18];
            long copied = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                copied += count;
                if (copied > limit) {
                    return Optional.empty();
                }
                digest.update(buffer, 0, count);
                out.write(buffer, 0, count);
                progress.accept(copied);
            }
        }
        return Optional.of(HexFormat.of().formatHex(digest.digest()));
    }
}
