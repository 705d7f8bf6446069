package dev.revolve.deploy.inventory;

import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.fault.Fault;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;

/** Room that the home keeps on its disk, so that a rollback can still be made and noted when the disk is full. */
public final class DiskReserve {
    private static final int BYTES = 8 << 20;
    private static final int FULL_BELOW = 1 << 20;

    private final Path home;
    private final Path file;

    public DiskReserve(Path home) {
        this.home = home;
        file = home.resolve("reserve");
    }

    private long room() {
        return home.toFile().getUsableSpace();
    }

    /** Makes it if it is missing and there is room to spare. */
    public void keep() {
        if (file.toFile().length() == BYTES || room() < 2L * BYTES) {
            return;
        }
        byte[] noise = new byte[1 << 16];
        // Zeros would take no room on a file system that compresses.
        SplittableRandom random = new SplittableRandom();
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int written = 0; written < BYTES; written += noise.length) {
                random.nextBytes(noise);
                out.write(noise);
            }
        } catch (IOException e) {
            Folders.delete(file);
        }
    }

    public void releaseIfFull() {
        if (room() < FULL_BELOW) {
            Folders.delete(file);
        }
    }

    /** After a write has failed: the fault to tell, if the disk is why. */
    public Optional<Fault> explain(String subject, String failure) {
        return room() < FULL_BELOW
                ? Optional.of(Fault.of(
                        subject,
                        failure + ", since the disk of the home " + home + " is full",
                        "Free some space there."))
                : Optional.empty();
    }
}
