package dev.revolve.modules.guest.libretro;

import dev.revolve.modules.guest.CallFailure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Games are often kept in ZIP files, which few cores read. */
final class ZippedContent {
    private ZippedContent() {}

    /**
     * The file to give a core: the first of its kinds in an archive, which is unpacked beside that, or else the content itself.
     *
     * @param endings those that the core takes, like {@code gb|gbc}
     */
    static Path unpack(Path content, String endings) {
        List<String> kinds = List.of(endings.toLowerCase(Locale.ROOT).split("\\|", -1));
        if (!endingOf(content.toString()).equals("zip") || kinds.contains("zip")) {
            return content;
        }
        // Old archives have names in other encodings than UTF-8, and every byte is a letter in this one.
        try (ZipFile zip = new ZipFile(content.toFile(), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String ending = endingOf(entry.getName());
                if (!ending.isEmpty()
                        && kinds.contains(ending)
                        && !entry.getName().startsWith("__MACOSX/")) {
                    Path game = content.resolveSibling(
                            String.valueOf(content.getFileName()).replaceFirst("[^.]*$", ending));
                    Files.copy(zip.getInputStream(entry), game, StandardCopyOption.REPLACE_EXISTING);
                    return game;
                }
            }
            return content;
        } catch (IOException e) {
            throw new CallFailure(
                    "its content " + content.getFileName() + " can't be unpacked: " + e.getMessage(),
                    "Get a whole copy, and wrap that.");
        }
    }

    private static String endingOf(String name) {
        return name.matches("(?s).*\\.\\w+")
                ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
                : "";
    }
}
