package dev.revolve.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One numbered copy of a bundle's data in {@code kept-saves/}, with a file that says what it is. Its bundle's lock guards it. */
final class KeptCopy {
    private static final String ABOUT = "about.properties";

    enum Role {
        /** As a version left them when the next took over. A rollback to its label brings them back. Without one in use, it is pruned. */
        CHECKPOINT,
        /** Progress that a rollback by hand put aside. It returns with its version. */
        WAITING,
        /** Only a person or the API brings these back. */
        SET_ASIDE
    }

    /**
     * What a copy is.
     *
     * @param label of the version that a checkpoint is for, or empty
     * @param probationOf the bundle whose probation began with a checkpoint and is not over, or empty
     */
    record About(Role role, String version, String reason, String label, String probationOf) {
        static About aside(String version, String reason) {
            return new About(Role.SET_ASIDE, version, reason, "", "");
        }

        About unlabelled() {
            return new About(role, version, reason, "", "");
        }
    }

    final int number;
    final Path folder;
    final BundleFiles files;

    private About about;
    private Instant time;
    private BundleFiles.Names changed = new BundleFiles.Names(new TreeSet<>(), new TreeSet<>());

    KeptCopy(Path folder, int number, About about) {
        this.number = number;
        this.folder = folder;
        this.about = about;
        files = BundleFiles.inside(folder);
        time = Instant.now();
    }

    /** A copy whose description is damaged or was never finished is listed, and nothing happens to it by itself. */
    static KeptCopy read(Path folder, int number) {
        KeptCopy copy = new KeptCopy(folder, number, About.aside("", "its description is damaged"));
        Properties lines = new Properties();
        try (Reader text = Files.newBufferedReader(folder.resolve(ABOUT))) {
            lines.load(text);
            copy.time = Instant.parse(lines.getProperty("time", ""));
            copy.changed = new BundleFiles.Names(paths(lines, "changed.saves"), paths(lines, "changed.files"));
            copy.about = new About(
                    Role.valueOf(lines.getProperty("role", "")),
                    lines.getProperty("version", ""),
                    lines.getProperty("reason", ""),
                    lines.getProperty("label", ""),
                    lines.getProperty("probationOf", ""));
        } catch (IOException | IllegalArgumentException | DateTimeException e) {
            copy.time = Instant.ofEpochMilli(folder.toFile().lastModified());
        }
        return copy;
    }

    private static Set<Path> paths(Properties lines, String name) {
        return lines.getProperty(name, "").lines().map(Path::of).collect(Collectors.toCollection(TreeSet::new));
    }

    About about() {
        return about;
    }

    Instant time() {
        return time;
    }

    /** For one that waits: the files that its version had changed, which are all that return with it. */
    BundleFiles.Names changed() {
        return changed;
    }

    void describe(About now) throws IOException {
        about = now;
        Folders.replace(Trees.inFolder(folder.resolve(ABOUT)), description());
    }

    /** For a new copy that is not needed on the disk before {@link #sync}. */
    void describeLazily() throws IOException {
        Files.write(Trees.inFolder(folder.resolve(ABOUT)), description());
    }

    private byte[] description() throws IOException {
        Properties lines = new Properties();
        lines.putAll(Map.of(
                "role",
                about.role.name(),
                "version",
                about.version,
                "reason",
                about.reason,
                "label",
                about.label,
                "probationOf",
                about.probationOf,
                "time",
                time.toString(),
                "changed.saves",
                changed.slots().stream().map(Path::toString).collect(joining("\n")),
                "changed.files",
                changed.own().stream().map(Path::toString).collect(joining("\n"))));
        StringWriter text = new StringWriter();
        lines.store(text, null);
        return text.toString().getBytes(UTF_8);
    }

    void sync() throws IOException {
        Trees.sync(folder);
        Trees.syncEntries(folder.resolve(".."));
    }

    /** The description goes first, so that half a copy is never taken for a whole one. */
    void delete() throws IOException {
        Files.deleteIfExists(folder.resolve(ABOUT));
        Folders.delete(folder);
    }
}
