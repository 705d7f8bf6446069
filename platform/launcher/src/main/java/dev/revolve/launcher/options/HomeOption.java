package dev.revolve.launcher.options;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.OperatingSystem;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --home}, as a picocli mixin. */
public final class HomeOption {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            description = "Where logs, deployed bundles and the watched folder deploy/ live. "
                    + "Default: this program's name in the system's per-user data folder.")
    private @Nullable Path home;

    boolean isGiven() {
        return home != null;
    }

    public Path path() {
        return (home == null
                        ? dataFolder().resolve(Installation.current().profile().name())
                        : home)
                .toAbsolutePath()
                .normalize();
    }

    private static Path dataFolder() {
        Path user = folderNamedBy("HOME", Path.of(System.getProperty("user.home")));
        return switch (OperatingSystem.current()) {
            case WINDOWS -> folderNamedBy("LOCALAPPDATA", user.resolve("AppData/Local"));
            case MACOS -> user.resolve("Library/Application Support");
            case LINUX -> folderNamedBy("XDG_DATA_HOME", user.resolve(".local/share"));
        };
    }

    private static Path folderNamedBy(String variable, Path fallback) {
        String value = System.getenv(variable);
        return value != null && Path.of(value).isAbsolute() ? Path.of(value) : fallback;
    }
}
