package dev.revolve.tools.ship;

import aQute.bnd.annotation.spi.ServiceProvider;
import aQute.bnd.osgi.repository.SimpleIndexer;
import dev.revolve.launcher.spi.Tool;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code revolve index}. */
@ServiceProvider(Tool.class)
@Command(
        name = "index",
        description =
                "Writes index.xml, an OSGi repository index of the bundles in a folder and below it. Any static web server can serve the folder.")
public final class IndexCommand implements Tool {
    @Parameters(paramLabel = "DIR", description = "The repository's folder.")
    private Path folder = Path.of("");

    @Override
    public Integer call() {
        if (!Files.isDirectory(folder)) {
            throw new UserException(folder + " is not a folder. Name the one that holds the bundles.");
        }
        try {
            Path root = folder.toRealPath();
            List<File> bundles = bundlesIn(root);
            ByteArrayOutputStream index = new ByteArrayOutputStream();
            new SimpleIndexer()
                    .files(bundles)
                    .base(root.toFile().toURI())
                    .name("Revolve")
                    .increment(0)
                    .index(index);
            Folders.replace(root.resolve("index.xml"), index.toByteArray());
            System.out.println("Indexed " + bundles.size() + (bundles.size() == 1 ? " bundle in " : " bundles in ")
                    + folder.resolve("index.xml") + ".");
            return 0;
        } catch (IOException e) {
            throw UserException.cannot("write the index", e);
        }
    }

    /** A jar that can't be read is an error: left out, it would count as withdrawn. */
    private static List<File> bundlesIn(Path root) throws IOException {
        Map<String, Path> versions = new LinkedHashMap<>();
        try (Stream<Path> tree = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            for (Path jar : tree.filter(file -> !Files.isDirectory(file)
                            && file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")
                            && !isHidden(root.relativize(file)))
                    .sorted()
                    .toList()) {
                BundleFile bundle = BundleFile.read(jar);
                String release = bundle.name() + " " + bundle.version();
                Path twin = versions.putIfAbsent(release, jar);
                if (twin != null && Files.mismatch(twin, jar) >= 0) {
                    throw new UserException(twin + " and " + jar + " differ, and both are " + release
                            + ". Give the newer a higher version, or remove one.");
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return versions.values().stream().map(Path::toFile).toList();
    }

    private static boolean isHidden(Path relative) {
        return (File.separator + relative).contains(File.separator + ".");
    }
}
