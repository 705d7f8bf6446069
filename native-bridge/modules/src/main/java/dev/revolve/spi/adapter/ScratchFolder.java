package dev.revolve.spi.adapter;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.stage.SceneFailure;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders for files that last only as long as a scene. They are in the home, unless its disk is full. */
public final class ScratchFolder {
    /** Fills a folder. It may be begun again in another. */
    public interface Filler<T> {
        T fill(Path folder) throws IOException;
    }

    private ScratchFolder() {}

    /**
     * Fills a new folder in {@code parent}. If that fails, the system's temporary folder is tried, so that a rollback does not
     * depend on the home's free space. The caller deletes the folder.
     *
     * @param what completes "... can't be written"
     */
    public static <T> T fill(Path parent, String what, Filler<T> filler) {
        try {
            return fillOrDelete(Files.createDirectory(Folders.newName(parent, "lib", "")), filler);
        } catch (IOException inHome) {
            try {
                return fillOrDelete(Files.createTempDirectory("revolve"), filler);
            } catch (IOException elsewhere) {
                throw new SceneFailure(
                        what + " can't be written to " + parent + " (" + reasonOf(inHome) + ") or to "
                                + System.getProperty("java.io.tmpdir") + " (" + reasonOf(elsewhere) + ")",
                        "If the disk is full, free some space; if not, check that the home can be written.");
            }
        }
    }

    private static String reasonOf(IOException failure) {
        return failure instanceof FileSystemException known
                ? requireNonNullElse(known.getReason(), known.getClass().getSimpleName())
                : String.valueOf(failure.getMessage());
    }

    private static <T> T fillOrDelete(Path folder, Filler<T> filler) throws IOException {
        try {
            return filler.fill(folder);
        } catch (IOException | RuntimeException e) {
            Folders.delete(folder);
            throw e;
        }
    }
}
