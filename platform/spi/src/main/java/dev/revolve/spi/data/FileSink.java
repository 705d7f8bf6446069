package dev.revolve.spi.data;

import java.io.IOException;
import java.io.InputStream;
import org.osgi.annotation.versioning.ConsumerType;

/** Takes the files of the player's data. */
@ConsumerType
public interface FileSink {
    /** The path starts at the home, and has forward slashes. The stream holds that many bytes. */
    void add(String path, long size, InputStream content) throws IOException;
}
