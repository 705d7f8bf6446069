package dev.revolve.tools.build;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A module's own incremental build of its libraries. */
abstract class NativeBuild {
    private static final Pattern PROGRESS = Pattern.compile(
            "\\[[ \\d/%]+] .*|-- .*|g?make(\\[\\d+])?: .*|ninja: .*|Consolidate compiler .*|\\s*(Compiling|Finished|Removed|Blocking|Locking|Adding|Updating) .*|\\{.*|\\s*");

    final Path folder;
    final Path work;
    final boolean debug;
    private final Consumer<String> warnings;

    NativeBuild(Path folder, Path work, boolean debug, Consumer<String> warnings) {
        this.folder = folder;
        this.work = work;
        this.debug = debug;
        this.warnings = warnings;
    }

    static Optional<NativeBuild> of(Path folder, Path work, boolean debug, Consumer<String> warnings) {
        if (Files.exists(folder.resolve(CMakeBuild.FILE_NAME))) {
            return Optional.of(new CMakeBuild(folder, work.resolve(debug ? "cmake-debug" : "cmake"), debug, warnings));
        }
        if (Files.exists(folder.resolve(CargoBuild.FILE_NAME))) {
            return Optional.of(new CargoBuild(folder, work.resolve("cargo"), debug, warnings));
        }
        return Optional.empty();
    }

    /** Builds what is stale, or with {@code afresh} all, and returns the libraries. */
    abstract List<Path> run(boolean afresh) throws IOException;

    final List<Path> build(Path assets) {
        Path lastStart = work.resolve("started");
        try {
            boolean afresh = Files.exists(lastStart) && hasBackdatedFile(Files.getLastModifiedTime(lastStart), assets);
            Path thisStart = Files.writeString(Files.createDirectories(work).resolve("starting"), "");
            Path unsure = work.resolve("unsure");
            List<Path> libraries;
            try {
                libraries = run(afresh || Files.exists(unsure));
                Files.deleteIfExists(unsure);
            } finally {
                if (missesSavesDuringABuild() && hasFileSavedSince(Files.getLastModifiedTime(thisStart), assets)) {
                    Files.writeString(unsure, "");
                }
            }
            Files.move(thisStart, lastStart, StandardCopyOption.REPLACE_EXISTING);
            return libraries;
        } catch (Programs.FailedException e) {
            throw new UserException(
                    withoutProgress(String.valueOf(e.getMessage())) + "\nThe module does not compile.", e);
        } catch (IOException e) {
            throw UserException.cannot("build in " + work, e);
        }
    }

    /** To make, a source that was saved while it was being compiled is older than its object file, and so looks built. */
    boolean missesSavesDuringABuild() {
        return false;
    }

    private boolean hasFileSavedSince(FileTime start, Path assets) {
        return Sources.filesIn(folder, true).stream()
                .anyMatch(file -> !file.startsWith(assets) && file.toFile().lastModified() >= start.toMillis());
    }

    /** Build tools go by modification times, and miss a file that was replaced with an older one. */
    private boolean hasBackdatedFile(FileTime lastStart, Path assets) throws IOException {
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return false;
        }
        for (Path file : Sources.filesIn(folder, true)) {
            if (!file.startsWith(assets)
                    && ((FileTime) Files.getAttribute(file, "unix:ctime")).compareTo(lastStart) > 0
                    && Files.getLastModifiedTime(file).compareTo(lastStart) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Runs a program, and passes on its warnings. */
    final String run(List<String> command) {
        String output = Programs.run(folder, command);
        String notable = withoutProgress(output);
        if (!notable.isEmpty()) {
            warnings.accept(notable);
        }
        return output;
    }

    String withoutProgress(String output) {
        return output.lines().filter(line -> !PROGRESS.matcher(line).matches()).collect(joining("\n"));
    }
}
