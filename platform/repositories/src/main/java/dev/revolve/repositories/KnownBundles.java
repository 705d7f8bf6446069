package dev.revolve.repositories;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.support.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * The bundles that a home has had or tried, each with the hash of its last version. A bundle whose only version fails
 * leaves the home's list, and this is how following knows to bring its next one.
 */
final class KnownBundles {
    private final Path file;
    private final Properties hashes = new Properties();

    KnownBundles(Path home) {
        file = home.resolve("repositories/known-bundles.properties");
        try (InputStream in = Files.newInputStream(file)) {
            hashes.load(in);
        } catch (IOException | IllegalArgumentException e) {
            // There is none yet, or it is damaged. The next round notes all that is deployed again.
        }
    }

    void note(Map<String, String> hashesByName) {
        if (!hashes.entrySet().containsAll(hashesByName.entrySet())) {
            hashes.putAll(hashesByName);
            try {
                ByteArrayOutputStream content = new ByteArrayOutputStream();
                hashes.store(content, null);
                Files.createDirectories(requireNonNull(file.getParent()));
                Folders.replace(file, content.toByteArray());
            } catch (IOException e) {
                // A full disk must not stop an update. This run knows all the same.
            }
        }
    }

    Optional<String> lastHashOf(String name) {
        return Optional.ofNullable(hashes.getProperty(name));
    }
}
