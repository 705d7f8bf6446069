package dev.revolve.libretro;

import static java.util.Objects.requireNonNull;

import dev.revolve.spi.stage.SceneFailure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * A file that a core's bundle brings.
 *
 * @param name below its folder in the jar, with slashes
 */
record BundledFile(ZipFile zip, ZipEntry entry, String name) {
    /** The files of one of the jar's folders. */
    static List<BundledFile> in(ZipFile zip, String prefix) {
        List<BundledFile> files = new ArrayList<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (!entry.isDirectory() && entry.getName().startsWith(prefix)) {
                Path name = Path.of(entry.getName().substring(prefix.length())).normalize();
                if (name.getRoot() != null || name.startsWith("..")) {
                    throw new SceneFailure(
                            "its file " + entry.getName() + " leads out of its folder", "Wrap it again.");
                }
                files.add(new BundledFile(zip, entry, name.toString().replace(File.separatorChar, '/')));
            }
        }
        return files;
    }

    /** The same for the same bytes. */
    String identity() {
        return entry.getSize() + "-" + entry.getCrc();
    }

    /** As {@link #identity}, of a file on the disk. */
    static String identityOf(Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            return in.transferTo(OutputStream.nullOutputStream()) + "-"
                    + in.getChecksum().getValue();
        }
    }

    void copyTo(Path place) throws IOException {
        Files.createDirectories(requireNonNull(place.getParent()));
        try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(in, place, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
