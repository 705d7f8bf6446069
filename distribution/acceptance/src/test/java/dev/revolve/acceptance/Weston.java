package dev.revolve.acceptance;

import dev.revolve.harness.Run;
import dev.revolve.harness.Unchecked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/** A Wayland compositor with no screen. */
final class Weston implements AutoCloseable {
    private final Map<String, String> environment;
    private final Process process;

    Weston(Path folder) throws IOException {
        Path runtime = Files.createDirectory(
                folder.resolve("run"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        environment =
                Map.of("XDG_RUNTIME_DIR", runtime.toString(), "WAYLAND_DISPLAY", "test", "SDL_VIDEO_DRIVER", "wayland");
        process = Run.builder(
                        environment,
                        "weston",
                        "--backend=headless-backend.so",
                        "--use-pixman",
                        "--socket=test",
                        "--idle-time=0",
                        "--width=1280",
                        "--height=720")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Unchecked.await("Weston runs", () -> Files.exists(runtime.resolve("test")));
    }

    Map<String, String> environment() {
        return environment;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
