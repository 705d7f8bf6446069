package dev.revolve.libretro;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.nativecode.NativeManifest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The folder in which all cores look for a BIOS. A ledger in it tells which files came from bundles, so that a bundle's
 * corrected file replaces those, and never one of the player's.
 */
final class SystemFolder {
    private static final String LEDGER = ".from-bundles.properties";
    /** Holds each file that has been replaced, under its identity. */
    private static final String REPLACED = ".replaced";

    final Path path;

    /** How many scenes rely on each replacement that none has proved yet. */
    private final Map<Replacement, Integer> unproven = new HashMap<>();

    /** A file that was placed, and the identity of the one that it replaced. */
    record Replacement(String name, String placed, String replaced) {}

    SystemFolder(Path path) {
        this.path = path;
    }

    /**
     * Adds a bundle's files, and lists the unproven replacements among them, for {@link #confirm} or {@link #undo}.
     *
     * @param earlierJars other versions of the bundle, whose files a home from before the ledger may hold
     */
    synchronized void add(ZipFile jar, List<Path> earlierJars, List<Replacement> replacements) throws IOException {
        Files.createDirectories(path);
        Properties ledger = readLedger();
        Map<Object, Object> before = Map.copyOf(ledger);
        try {
            for (BundledFile file : BundledFile.in(jar, NativeManifest.LIBRETRO_SYSTEM)) {
                Path place = path.resolve(file.name());
                String noted = ledger.getProperty(file.name());
                if (!Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                    place(file, ledger);
                } else if (!file.identity().equals(noted) && Files.isRegularFile(place, LinkOption.NOFOLLOW_LINKS)) {
                    String present = BundledFile.identityOf(place);
                    if (!present.equals(file.identity())
                            && (present.equals(noted) || anyHas(earlierJars, file, present))) {
                        Files.copy(
                                place,
                                Files.createDirectories(path.resolve(REPLACED)).resolve(present),
                                StandardCopyOption.REPLACE_EXISTING);
                        place(file, ledger);
                        unproven.put(new Replacement(file.name(), file.identity(), present), 0);
                    }
                }
                for (Map.Entry<Replacement, Integer> each : unproven.entrySet()) {
                    if (each.getKey().name.equals(file.name())
                            && each.getKey().placed.equals(file.identity())) {
                        each.setValue(each.getValue() + 1);
                        replacements.add(each.getKey());
                    }
                }
            }
        } finally {
            if (!before.equals(ledger)) {
                writeLedger(ledger);
            }
        }
    }

    /** For a scene that has proved itself. */
    synchronized void confirm(List<Replacement> replacements) {
        replacements.forEach(unproven::remove);
    }

    /** For a scene that has ended. Takes back what no scene has proved or still relies on, unless the file has changed since. */
    synchronized void undo(List<Replacement> replacements) throws IOException {
        for (Replacement each : replacements) {
            unproven.computeIfPresent(each, (_, scenes) -> scenes - 1);
            Path place = path.resolve(each.name);
            if (unproven.remove(each, 0)
                    && Files.isRegularFile(place)
                    && BundledFile.identityOf(place).equals(each.placed)) {
                Folders.replace(place, Files.readAllBytes(path.resolve(REPLACED).resolve(each.replaced)));
                Properties ledger = readLedger();
                ledger.setProperty(each.name, each.replaced);
                writeLedger(ledger);
            }
        }
    }

    private static boolean anyHas(List<Path> jars, BundledFile file, String identity) throws IOException {
        for (Path other : jars) {
            try (ZipFile zip = new ZipFile(other.toFile())) {
                ZipEntry entry = zip.getEntry(file.entry().getName());
                if (entry != null
                        && new BundledFile(zip, entry, file.name()).identity().equals(identity)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void place(BundledFile file, Properties ledger) throws IOException {
        Path place = path.resolve(file.name());
        Path draft = Folders.newName(path, ".draft", "");
        try {
            file.copyTo(draft);

            Files.createDirectories(requireNonNull(place.getParent()));
            Folders.moveOver(draft, place);
        } finally {
            Folders.delete(draft);
        }
        ledger.setProperty(file.name(), file.identity());
    }

    private Properties readLedger() throws IOException {
        Properties ledger = new Properties();
        try (InputStream in = Files.newInputStream(path.resolve(LEDGER))) {
            ledger.load(in);
        } catch (NoSuchFileException | IllegalArgumentException e) {
            // Every file then counts as the player's.
        }
        return ledger;
    }

    private void writeLedger(Properties ledger) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ledger.store(bytes, "The size and CRC of each file that a bundle has put here. All others are the player's.");
        Folders.replace(path.resolve(LEDGER), bytes.toByteArray());
    }
}
