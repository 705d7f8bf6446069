package dev.revolve.launcher.spi;

import org.osgi.annotation.versioning.ConsumerType;

/** Something that holds until it is closed. */
@ConsumerType
public interface Registration extends AutoCloseable {
    @Override
    void close();
}
