package dev.revolve.libretro;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.support.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Keeps what a core writes into or beside its copy of the content. Only the files that it changes go to the bundle's data
 * folder, so that a disc is not copied with each rollback. A changed file of the bundle's is kept under the identity of its
 * original, and so never hides corrected content.
 */
final class ContentWrites {
    private static final String BESIDE = "beside-content";
    private static final String CHANGED = "changed-content";
    /** A file that is younger than this may be written again without its time changing. */
    private static final Duration CLOCK_STEP = Duration.ofMillis(20);

    private static final String UNSETTLED = "?";

    private final Content content;
    private final Path data;
    /** By name, the stamps that a file and its kept copy had when they were last alike. */
    private final Map<String, Stamps> known = new HashMap<>();

    private record Stamps(String working, String kept) {
        static final Stamps NONE = new Stamps("", "");
    }

    /** Lays what is kept over content that has just been unpacked. */
    ContentWrites(Content content, Path data) throws IOException {
        this.content = content;
        this.data = data;
        for (String name : content.originals().keySet()) {
            known.put(name, new Stamps(backdate(content.folder().resolve(name)), ""));
        }
        exchange();
    }

    /** Keeps what this core has changed, and takes what another instance has, such as the one that it replaces. */
    synchronized void exchange() throws IOException {
        if (!Files.isDirectory(content.folder())) {
            return;
        }
        Set<String> names = new TreeSet<>(known.keySet());
        names.addAll(namesIn(content.folder()));
        names.addAll(namesIn(data.resolve(BESIDE)));
        for (String name : names) {
            exchange(name);
        }
    }

    private void exchange(String name) throws IOException {
        Path working = content.folder().resolve(name);
        Path kept = keptPlaceOf(name);
        Stamps before = known.getOrDefault(name, Stamps.NONE);
        String workingNow = Folders.stamp(working);
        String keptNow = Folders.stamp(kept);
        if (workingNow.equals(before.working)) {
            if (!keptNow.isEmpty() && !keptNow.equals(before.kept)) {
                overwrite(working, kept);
                known.put(name, new Stamps(backdate(working), keptNow));
            }
        } else if (!workingNow.isEmpty()) {
            keep(name, working, workingNow, kept);
        } else {
            // The core has deleted it. What the bundle brings, or another instance has written since, stays.
            if (keptNow.equals(before.kept) && !content.originals().containsKey(name)) {
                Files.deleteIfExists(kept);
            }
            known.put(name, new Stamps("", Folders.stamp(kept)));
        }
    }

    /** A player's file beside the content comes before one of that name that a later version brings. */
    private Path keptPlaceOf(String name) {
        Path beside = data.resolve(BESIDE).resolve(name);
        String original = content.originals().get(name);
        return original == null || (!name.equals(content.name()) && Files.exists(beside))
                ? beside
                : data.resolve(CHANGED).resolve(original).resolve(name);
    }

    private void keep(String name, Path working, String stamp, Path kept) throws IOException {
        Path draft = Folders.newName(data, ".draft", "");
        try {
            boolean settled = Files.getLastModifiedTime(working)
                    .toInstant()
                    .plus(CLOCK_STEP)
                    .isBefore(Instant.now());
            Files.copy(working, draft);
            // If the core is in the middle of writing it, the last whole copy stays.
            if (Folders.stamp(working).equals(stamp)) {
                Folders.sync(draft);
                Files.createDirectories(requireNonNull(kept.getParent()));
                Folders.moveOver(draft, kept);
                known.put(name, new Stamps(settled ? stamp : UNSETTLED, Folders.stamp(kept)));
            }
        } catch (NoSuchFileException e) {
            // The core has just deleted or renamed it.
        } finally {
            Folders.delete(draft);
        }
    }

    /** In place, since the core may have the file open or mapped. */
    private static void overwrite(Path working, Path kept) throws IOException {
        Files.createDirectories(requireNonNull(working.getParent()));
        try (FileChannel out = FileChannel.open(working, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            out.truncate(Files.copy(kept, Channels.newOutputStream(out)));
        }
    }

    /** So that the core's next write changes the stamp, however soon it comes. */
    private static String backdate(Path file) throws IOException {
        return Folders.stamp(
                Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(5))));
    }

    private static List<String> namesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
