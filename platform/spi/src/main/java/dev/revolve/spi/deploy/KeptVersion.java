package dev.revolve.spi.deploy;

import java.nio.file.Path;
import java.time.Instant;

/**
 * One version of a bundle in the home.
 *
 * @param serial counts the versions deployed to this home; 0 for one that ships with the runtime
 * @param standing such as "on probation" or "good"
 * @param sha256 empty for one that ships with the runtime
 */
public record KeptVersion(
        int serial,
        String version,
        String source,
        Instant time,
        boolean current,
        String standing,
        String sha256,
        Path file) {}
