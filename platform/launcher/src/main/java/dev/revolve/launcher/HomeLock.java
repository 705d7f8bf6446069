package dev.revolve.launcher;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a second instance out of a home, and clears what the last run left in its cache. */
final class HomeLock implements AutoCloseable {
    private static final String TRASH = "cache.old";

    private final FileChannel channel;

    private HomeLock(FileChannel channel) {
        this.channel = channel;
    }

    static HomeLock take(Path home) {
        try {
            Files.createDirectories(home);
            FileChannel channel =
                    FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new UserException("Another Revolve is already running on the home " + home
                        + ". Quit it first, or give this one its own with --home DIR.");
            }
            Path trash = home.resolve(TRASH);
            Folders.delete(trash);
            if (!home.resolve("cache").toFile().renameTo(trash.toFile())) {
                Folders.delete(home.resolve("cache"));
            }
            return new HomeLock(channel);
        } catch (IOException e) {
            throw UserException.cannot("use the home " + home, e);
        }
    }

    /** The last run's cache is only put aside at first, since deleting it takes time for each bundle. */
    static void emptyTrash(Path home) {
        Folders.delete(home.resolve(TRASH));
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
