package dev.revolve.libretro;

import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A bundle's content, copied to where a core can open it.
 *
 * @param name what the core is to load, or "" if the bundle has none
 * @param originals the identity of each file, by its name
 */
record Content(Path folder, String name, Map<String, String> originals) {
    /** @param main the manifest's header, which names the entry to load */
    static Content unpack(ZipFile jar, String main, Path folder) throws IOException {
        String name = "";
        Map<String, String> originals = new HashMap<>();
        for (BundledFile file : BundledFile.in(jar, NativeManifest.LIBRETRO_CONTENT)) {
            file.copyTo(folder.resolve(file.name()));
            originals.put(file.name(), file.identity());
            name = file.entry().getName().equals(main) ? file.name() : name;
        }
        if (name.isEmpty() && !NativeManifest.NO_CONTENT.equals(main)) {
            throw new SceneFailure("its content " + main + " is missing from the jar", "Wrap it again.");
        }
        return new Content(folder, name, originals);
    }

    /** The path for the core, or "". */
    String file() {
        return name.isEmpty() ? "" : folder.resolve(name).toString();
    }

    /** The same for the same bytes, in the form that saved states hold. */
    String identity() {
        return originals.getOrDefault(name, "").replace('-', '/');
    }

    /**
     * Games are often kept in ZIP files, which few cores read. For those, the first file of a kind that the core takes is
     * unpacked beside the archive, and becomes the content.
     *
     * @param endings those that the core takes, like {@code gb|gbc}
     */
    Content unzipFor(String endings) {
        List<String> kinds = List.of(endings.toLowerCase(Locale.ROOT).split("\\|", -1));
        if (!endingOf(name).equals("zip") || kinds.contains("zip")) {
            return this;
        }
        // Old archives have names in other encodings than UTF-8, and every byte is a letter in this one.
        try (ZipFile zip = new ZipFile(file(), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String ending = endingOf(entry.getName());
                if (!ending.isEmpty()
                        && kinds.contains(ending)
                        && !entry.getName().startsWith("__MACOSX/")) {
                    BundledFile game = new BundledFile(zip, entry, name.replaceFirst("[^.]*$", ending));
                    game.copyTo(folder.resolve(game.name()));
                    Map<String, String> all = new HashMap<>(originals);
                    all.put(game.name(), game.identity());
                    return new Content(folder, game.name(), all);
                }
            }
            return this;
        } catch (IOException e) {
            throw new SceneFailure(
                    "its content " + name + " can't be unpacked: " + e.getMessage(),
                    e instanceof ZipException
                            ? "Get a whole copy, and wrap that."
                            : "If the disk is full, free some space.");
        }
    }

    private static String endingOf(String file) {
        return file.matches("(?s).*\\.\\w+")
                ? file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
                : "";
    }
}
