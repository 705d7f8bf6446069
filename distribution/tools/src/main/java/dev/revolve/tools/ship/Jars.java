package dev.revolve.tools.ship;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.support.Folders;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Rewrites jars. */
final class Jars {
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

    private Jars() {}

    /** Its files, in order. */
    static Map<String, byte[]> read(InputStream jar) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory()) {
                    entries.put(entry.getName(), zip.readAllBytes());
                }
            }
        }
        return entries;
    }

    static Map<String, byte[]> read(Path jar) throws IOException {
        return read(Files.newInputStream(jar));
    }

    /** Replaces the file with one that is not compressed: classes load faster, and an archive of it is smaller. */
    static void store(Path jar, Map<String, byte[]> entries) throws IOException {
        Path draft = jar.resolveSibling(jar.getFileName() + ".tmp");
        try (ZipOutputStream zip =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16))) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                CRC32 checksum = new CRC32();
                checksum.update(each.getValue());
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setSize(each.getValue().length);
                entry.setCrc(checksum.getValue());
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(each.getValue());
            }
        }
        Folders.moveOver(draft, jar);
    }

    static void rewriteClasses(Map<String, byte[]> entries, UnaryOperator<byte[]> change) {
        entries.replaceAll((name, content) ->
                name.endsWith(".class") && !name.endsWith("module-info.class") ? change.apply(content) : content);
    }

    /** The main headers of its manifest; none if it has no manifest. */
    static Attributes headers(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile(), false)) {
            return requireNonNullElse(file.getManifest(), new Manifest()).getMainAttributes();
        }
    }
}
