package dev.revolve.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.tools.ToolProvider;

/** A bundle made as an outsider would, with javac and bnd against the SDK's jars. */
public final class JavaBundle {
    private static final String IMPORTS = """
            import dev.revolve.api.graphics.*; import dev.revolve.api.input.*; import dev.revolve.api.scene.*; \
            import dev.revolve.api.audio.*; import dev.revolve.api.display.*; import dev.revolve.api.storage.*; import dev.revolve.api.ui.*; \
            import java.util.*; import org.osgi.framework.BundleActivator; import org.osgi.framework.BundleContext; \
            import org.osgi.service.component.annotations.*;""";

    private final Properties headers = new Properties();
    private final Map<String, String> sources = new LinkedHashMap<>();
    private final Map<String, byte[]> resources = new LinkedHashMap<>();
    private final List<Path> classPath = new ArrayList<>(Disk.filesIn(Product.ROOT.resolve("sdk/java")));

    public JavaBundle(String name) {
        header("Bundle-SymbolicName", name)
                .header("Bundle-Version", "1.0.0")
                .header("-compression", "STORE")
                .header("-noimportjava", "true");
    }

    public JavaBundle header(String name, String value) {
        headers.setProperty(name, value);
        return this;
    }

    /** Adds a class, whose package and usual imports are put before it, on its first line. */
    public JavaBundle source(String className, String code) {
        sources.put(
                className.replace('.', '/') + ".java",
                "package " + className.replaceFirst("\\.\\w+$", "") + "; " + IMPORTS + code);
        return this;
    }

    public JavaBundle activator(String start, String stop) {
        return header("Bundle-Activator", "fixture.Activator").source("fixture.Activator", """
                public class Activator implements BundleActivator {
                    public void start(BundleContext context) throws Exception { %s }
                    public void stop(BundleContext context) throws Exception { %s }
                }""".formatted(start, stop));
    }

    public JavaBundle resource(String path, byte[] content) {
        resources.put(path, content);
        return this;
    }

    public JavaBundle uses(Path library) {
        classPath.add(library);
        return this;
    }

    /** Writes it as a new file in the folder. */
    public Path jar(Path folder) {
        return Unchecked.get(() -> {
            Path work = Files.createTempDirectory(Files.createDirectories(folder), "bundle");
            try (Builder bnd = new Builder()) {
                Jar jar = new Jar("fixture", compile(work).toFile());
                resources.forEach((path, content) -> jar.putResource(path, new EmbeddedResource(content, 0)));
                bnd.setProperties(headers);
                bnd.setJar(jar);
                bnd.setClasspath(classPath.stream().map(Path::toFile).toArray(File[]::new));
                Path file =
                        work.resolve(headers.getProperty("Bundle-SymbolicName").replaceFirst(";.*", "") + ".jar");
                bnd.build().write(file.toFile());
                if (!bnd.isOk()) {
                    throw new AssertionError(bnd.getErrors());
                }
                return file;
            }
        });
    }

    private Path compile(Path work) throws IOException {
        Path classes = Files.createDirectory(work.resolve("classes"));
        List<String> arguments =
                new ArrayList<>(List.of("--release", "24", "-g", "-proc:none", "-d", classes.toString(), "-cp"));
        arguments.add(classPath.stream().map(Path::toString).collect(joining(File.pathSeparator)));
        sources.forEach((path, code) ->
                arguments.add(Disk.write(work.resolve(path), code).toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        if (!sources.isEmpty()
                && ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new))
                        != 0) {
            throw new AssertionError(errors.toString(UTF_8));
        }
        return classes;
    }
}
