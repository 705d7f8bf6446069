package dev.revolve.deploy.inventory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * The file that says which versions a transaction is trying. It is written before their code runs and deleted when the
 * list is saved, so the start after a crash can finish what was begun.
 */
public final class PendingChange {
    /** A version, with the id that its bundle had in the run that tried it. */
    public record Entry(long bundleId, String sha256, String version) {}

    private final Path file;

    public PendingChange(Path home) {
        file = home.resolve("deploying");
    }

    /** On a full disk it may be empty, and a rollback goes ahead all the same. */
    public void begin(List<Entry> entries) {
        try {
            Files.write(
                    file,
                    entries.stream()
                            .map(each -> each.bundleId + " " + each.sha256 + " " + each.version)
                            .toList(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            // The list says which version runs; only a note on what was tried is missing.
        }
    }

    public boolean exists() {
        return Files.exists(file);
    }

    public List<Entry> read() throws IOException {
        return new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .filter(line -> line.matches("\\d{1,18} \\w* \\S+"))
                .map(line -> line.split(" ", -1))
                .map(words -> new Entry(Long.parseLong(words[0]), words[1], words[2]))
                .toList();
    }

    public void end() {
        Folders.delete(file);
    }
}
