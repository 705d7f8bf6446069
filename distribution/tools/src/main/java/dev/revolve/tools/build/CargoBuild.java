package dev.revolve.tools.build;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Builds with Cargo, and takes the crate's {@code cdylib}. */
final class CargoBuild extends NativeBuild {
    static final String FILE_NAME = "Cargo.toml";

    CargoBuild(Path folder, Path work, boolean debug, Consumer<String> warnings) {
        super(folder, work, debug, warnings);
    }

    @Override
    List<Path> run(boolean afresh) throws IOException {
        SdkCrate.refresh(folder);
        Path target = work.resolve("target");
        if (afresh) {
            Folders.delete(target);
        }
        String output = run(List.of(
                "cargo",
                "build",
                "--lib",
                "--profile",
                debug ? "dev" : "release",
                "--target-dir",
                target.toString(),
                "--message-format",
                "json-render-diagnostics"));
        List<Path> libraries = output.lines()
                .filter(line -> line.startsWith("{"))
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .filter(CargoBuild::isLibrary)
                .flatMap(artifact ->
                        artifact.getAsJsonArray("filenames").asList().stream().map(JsonElement::getAsString))
                .filter(name -> name.matches(".*\\.(so|dll|dylib)"))
                .map(Path::of)
                .toList();
        if (libraries.isEmpty()) {
            throw new UserException(
                    folder.resolve(FILE_NAME) + " builds no library. Give [lib] the crate-type = [\"cdylib\"].");
        }
        return libraries;
    }

    private static boolean isLibrary(JsonObject message) {
        return message.has("filenames")
                && message.getAsJsonObject("target")
                        .get("crate_types")
                        .toString()
                        .contains("cdylib");
    }
}
