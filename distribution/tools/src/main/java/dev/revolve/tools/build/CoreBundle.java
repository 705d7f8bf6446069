package dev.revolve.tools.build;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.support.AssetFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.osgi.framework.Constants;

/** A bundle of a libretro core and its content. None of the core's code runs, so it may be for any system. */
public final class CoreBundle {
    private static final String ENTRY_POINT = "retro_api_version";
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final Pattern TRACK = Pattern.compile("(?i)\\s*FILE\\s+(?:\"([^\"]+)\"|(\\S+)).*");

    /** Content is unpacked at each start of its game, which inflating a disc would delay. */
    private static final long LARGEST_COMPRESSED = 32 << 20;

    private final NativeCode code;
    private final Map<String, Path> files = new TreeMap<>();
    private String content = NativeManifest.NO_CONTENT;

    /** Takes one core for each system. */
    public CoreBundle(List<Path> cores) {
        code = new NativeCode(cores, ENTRY_POINT);
        for (Path core : cores) {
            if (!code.isModule(core)) {
                throw new UserException(core + " is no libretro core: it does not export " + ENTRY_POINT
                        + ". Name a file like mgba_libretro.so.");
            }
        }
    }

    /** The first is what the core loads, and the others lie beside it. A cue sheet or a playlist brings the files that it names. */
    public void addContent(Path file) {
        String entry = NativeManifest.LIBRETRO_CONTENT + file.getFileName();
        content = content.equals(NativeManifest.NO_CONTENT) ? entry : content;
        addWithParts(entry, file);
    }

    private void addWithParts(String entry, Path file) {
        if (add(entry, file)) {
            for (String part : partsOf(file)) {
                String partEntry = AssetFiles.beside(entry, part);
                if (!partEntry.startsWith(NativeManifest.LIBRETRO_CONTENT) || part.matches("/.*|.:.*")) {
                    throw new UserException(file + " names " + part
                            + ", which is outside its folder. Move that there, and name it by a relative path.");
                }
                addWithParts(partEntry, file.resolveSibling(part));
            }
        }
    }

    private static List<String> partsOf(Path file) {
        boolean sheet = file.toString().matches("(?is).*\\.cue");
        if (!sheet && !file.toString().matches("(?is).*\\.m3u")) {
            return List.of();
        }
        Stream<String> lines =
                Sources.read(file).lines().map(line -> line.strip().replace('\\', '/'));
        return sheet
                ? lines.map(TRACK::matcher)
                        .filter(Matcher::matches)
                        .map(track -> requireNonNullElse(track.group(1), track.group(2)))
                        .toList()
                : lines.filter(line -> !line.isEmpty() && !line.startsWith("#")).toList();
    }

    /** A file, or a folder with all in it. */
    public void addSystem(Path path) {
        for (Path file : Files.isDirectory(path) ? Sources.filesIn(path) : List.of(path)) {
            String inside = Files.isDirectory(path)
                    ? "/" + path.relativize(file).toString().replace('\\', '/')
                    : "";
            add(
                    NativeManifest.LIBRETRO_SYSTEM
                            + path.toAbsolutePath().normalize().getFileName()
                            + inside,
                    file);
        }
    }

    /** Says whether it is new. */
    public boolean add(String entry, Path file) {
        if (!Files.isRegularFile(file)) {
            throw new UserException("There is no file " + file + ". Check the path.");
        }
        if (entry.equals(content) && file.toFile().length() == 0) {
            throw new UserException("The content " + file + " is empty. Get a whole copy.");
        }
        if (entry.chars().anyMatch(Character::isISOControl)) {
            throw new UserException("The name of " + file + " has a control character. Rename it.");
        }
        Path whole = file.toAbsolutePath().normalize();
        Path other = files.put(entry, whole);
        if (other != null && !other.equals(whole)) {
            throw new UserException(other + " and " + whole + " would have the same name in the bundle. Rename one.");
        }
        return other == null;
    }

    /** Writes the jar, for a scene with those properties. */
    public void write(String name, String version, Map<String, String> scene, Path jar) throws IOException {
        StringBuilder capability = new StringBuilder(NativeManifest.SCENE_NAMESPACE);
        new TreeMap<>(scene)
                .forEach((key, value) ->
                        capability.append(";" + key + "=\"" + value.replaceAll("[\"\\\\]", "\\\\$0") + "\""));

        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
        headers.putValue(Constants.BUNDLE_SYMBOLICNAME, name);
        headers.putValue(Constants.BUNDLE_VERSION, version);
        headers.putValue(Constants.BUNDLE_NATIVECODE, code.header());
        headers.putValue(Constants.PROVIDE_CAPABILITY, capability.toString());
        headers.putValue(Constants.REQUIRE_CAPABILITY, NativeManifest.REQUIREMENT);
        headers.putValue(NativeManifest.LIBRETRO, content);

        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            manifest.write(begin(zip, JarFile.MANIFEST_NAME));
            for (Map.Entry<String, byte[]> library : code.entries().entrySet()) {
                begin(zip, library.getKey()).write(library.getValue());
            }
            for (Map.Entry<String, Path> file : files.entrySet()) {
                zip.setLevel(
                        Files.size(file.getValue()) > LARGEST_COMPRESSED
                                ? Deflater.NO_COMPRESSION
                                : Deflater.BEST_SPEED);
                Files.copy(file.getValue(), begin(zip, file.getKey()));
            }
        }
    }

    private static OutputStream begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        zip.putNextEntry(entry);
        return zip;
    }
}
