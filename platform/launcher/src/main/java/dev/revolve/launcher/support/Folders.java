package dev.revolve.launcher.support;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.OperatingSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Comparator;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** File operations that the JDK has no single call for. */
public final class Folders {
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(3);

    /** Work on files, which can be begun again. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private Folders() {}

    /** Waits out a lock. On Windows, virus scanners, indexers and writers hold a file so that others can't use it. */
    public static <T> T whenUnlocked(Work<T> work) throws IOException {
        long start = System.nanoTime();
        while (true) {
            try {
                return work.run();
            } catch (FileSystemException e) {
                if (OperatingSystem.current() != OperatingSystem.WINDOWS
                        || e instanceof NoSuchFileException
                        || System.nanoTime() - start > LOCK_PATIENCE.toNanos()) {
                    throw e;
                }
                LockSupport.parkNanos(LOCK_PATIENCE.dividedBy(100).toNanos());
            }
        }
    }

    /** A name that is new in a folder of the home. The JDK's temporary names would have Windows list its network adapters. */
    public static Path newName(Path folder, String prefix, String suffix) throws IOException {
        return Files.createDirectories(folder)
                .resolve(prefix + Long.toHexString(ThreadLocalRandom.current().nextLong()) + suffix);
    }

    /** Renames a file over another, in one step. */
    public static Path moveOver(Path draft, Path file) throws IOException {
        return whenUnlocked(() -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }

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
            whenUnlocked(() -> Files.write(draft, content));
            sync(draft);
            moveOver(draft, file);
        } finally {
            boolean _ = draft.toFile().delete();
        }
    }

    /** A text that changes whenever the file does, even if a tool puts its modification time back; "" if it is gone. */
    public static String stamp(Path file) {
        String attributes = OperatingSystem.current() == OperatingSystem.WINDOWS
                ? "size,lastModifiedTime,creationTime"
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
        try (FileChannel channel = whenUnlocked(() -> FileChannel.open(file, StandardOpenOption.WRITE))) {
            channel.force(false);
        }
    }
}
