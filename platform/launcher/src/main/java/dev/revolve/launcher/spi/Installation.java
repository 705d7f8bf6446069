package dev.revolve.launcher.spi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/** The folders of the assembled runtime, which is never written to. */
public record Installation(Path root) {
    /** The installation that this program runs from. */
    public static Installation current() {
        try {
            URI jar = Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI();
            return new Installation(Path.of(jar).resolve("../..").normalize());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public Brand brand() {
        return new Brand("Revolve", null);
    }

    /** Revolve's version. */
    public static String version() {
        return Installation.class.getPackage().getImplementationVersion();
    }

    /** The jars on the launcher's class path. */
    public List<Path> libraries() {
        return jarsIn(root.resolve("lib")).stream()
                .filter(jar -> !jar.equals(startJar()))
                .toList();
    }

    /** The jar whose manifest names the class path. */
    public Path startJar() {
        return root.resolve("lib/start.jar");
    }

    /** What bundles may import from the class path, as {@code Export-Package} would say it. */
    public String classPathPackages() {
        try (JarFile jar = new JarFile(startJar().toFile(), false)) {
            return jar.getManifest().getMainAttributes().getValue(Constants.EXPORT_PACKAGE);
        } catch (IOException e) {
            throw UserException.cannot("read " + startJar(), e);
        }
    }

    /** The jars of the subcommands. */
    public List<Path> tools() {
        return jarsIn(root.resolve("tools"));
    }

    /** The platform's bundles, in the order that they start: the OSGi services first. */
    public List<Path> platformBundles() {
        return Stream.of("osgi", "platform")
                .flatMap(folder -> jarsIn(root.resolve(folder)).stream())
                .toList();
    }

    /** The content that ships with the runtime. */
    public List<Path> contentBundles() {
        return jarsIn(root.resolve("bundles"));
    }

    /** Headers, CMake files, API jars and templates. */
    public Path sdk() {
        return root.resolve("sdk");
    }

    /** The jars in a folder, by name; none if there is no such folder. */
    public static List<Path> jarsIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
