package dev.revolve.spi.deploy;

import java.net.URI;
import java.nio.file.Path;

/**
 * A jar that has arrived from somewhere.
 *
 * @param source where from, as {@code versions} shows it
 * @param goingBack whether the version that runs was withdrawn, and is dropped rather than kept as the one before
 */
public record IncomingJar(Path file, URI source, boolean goingBack) {
    /** The most that a bundle may hold. */
    public static final long MAX_BYTES = 1L << 30;
}
