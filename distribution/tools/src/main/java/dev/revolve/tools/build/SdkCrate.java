package dev.revolve.tools.build;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.spi.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The copy of the SDK's Rust crate inside a project, which lets its {@code Cargo.toml} name no folder of one machine. */
public final class SdkCrate {
    private static final String PLACE = ".revolve/rust";

    private SdkCrate() {}

    /** Does nothing unless the project depends on such a copy. Files that are the same stay, so Cargo rebuilds nothing. */
    public static void refresh(Path project) throws IOException {
        Path manifest = project.resolve(CargoBuild.FILE_NAME);
        if (!Files.exists(manifest) || !Sources.read(manifest).contains(PLACE)) {
            return;
        }
        Path crate = Installation.current().sdk().resolve("rust");
        for (Path file : Sources.filesIn(crate)) {
            Path copy = project.resolve(PLACE).resolve(crate.relativize(file));
            if (!Files.exists(copy) || Files.mismatch(file, copy) >= 0) {
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }
}
