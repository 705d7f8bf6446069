package dev.revolve.modules.libretro;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/**
 * A bundle's content, copied to where a core can open it.
 *
 * @param file what the core is to load, or "" if the bundle has none
 * @param identity the same for the same bytes
 */
record Content(String file, String identity) {
    /** Also adds the bundle's system files to that folder, where the player's own stay as they are. */
    static Content stage(Bundle bundle, Path jar, Path folder, Path systemFolder) throws IOException {
        String main = bundle.getHeaders("").get(NativeManifest.LIBRETRO);
        Content content = new Content("", "");
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Path place = placeOf(entry, NativeManifest.LIBRETRO_CONTENT, folder);
                Path systemPlace = placeOf(entry, NativeManifest.LIBRETRO_SYSTEM, systemFolder);
                if (place != null) {
                    copy(zip, entry, place);
                    content = entry.getName().equals(main)
                            ? new Content(place.toString(), entry.getSize() + "/" + entry.getCrc())
                            : content;
                } else if (systemPlace != null && !Files.exists(systemPlace)) {
                    Path whole = copy(zip, entry, Folders.newName(folder, "system", ""));
                    Files.createDirectories(requireNonNull(systemPlace.getParent()));
                    Files.move(whole, systemPlace, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        if (content.file.isEmpty() && !NativeManifest.NO_CONTENT.equals(main)) {
            throw new SceneFailure("its content " + main + " is missing from the jar", "Wrap it again.");
        }
        return content;
    }

    private static @Nullable Path placeOf(ZipEntry entry, String prefix, Path folder) {
        if (entry.isDirectory() || !entry.getName().startsWith(prefix)) {
            return null;
        }
        Path place = folder.resolve(entry.getName().substring(prefix.length())).normalize();
        if (!place.startsWith(folder.normalize())) {
            throw new SceneFailure("its file " + entry.getName() + " leads out of its folder", "Wrap it again.");
        }
        return place;
    }

    private static Path copy(ZipFile zip, ZipEntry entry, Path place) throws IOException {
        Files.createDirectories(requireNonNull(place.getParent()));
        try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(in, place, StandardCopyOption.REPLACE_EXISTING);
        }
        return place;
    }
}
