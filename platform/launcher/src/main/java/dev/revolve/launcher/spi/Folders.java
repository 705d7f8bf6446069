package dev.revolve.launcher.spi;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** File operations that the JDK has no single call for. */
public final class Folders {
    private Folders() {}

    /** Deletes a file or a folder with all in it, as far as the system allows; what is locked stays for next time. */
    public static void delete(Path path) {
        try (Stream<Path> tree = Files.walk(path)) {
            tree.sorted(Comparator.reverseOrder()).forEach(each -> {
                boolean _ = each.toFile().delete();
            });
        } catch (IOException | UncheckedIOException e) {
            // It is gone already.
        }
    }

    /** Replaces a file so that a reader, or a start after a power cut, finds the old content or the new, whole. */
    public static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
        try {
            Files.write(draft, content);
            sync(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A text that changes whenever the file does, even if a tool puts its modification time back; "" if it is gone. */
    public static String stamp(Path file) {
        String attributes = OperatingSystem.current() == OperatingSystem.WINDOWS
                ? "size,lastModifiedTime"
                : "unix:size,lastModifiedTime,ctime,ino";
        try {
            return new TreeMap<>(Files.readAttributes(file, attributes))
                    .values().stream()
                            .map(value -> String.valueOf(
                                    value instanceof FileTime time ? time.to(TimeUnit.NANOSECONDS) : value))
                            .collect(joining("/"));
        } catch (IOException e) {
            return "";
        }
    }

    /** Waits until a file's content is on the disk. */
    public static void sync(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(false);
        }
    }
}
