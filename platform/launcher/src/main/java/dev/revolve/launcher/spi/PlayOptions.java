package dev.revolve.launcher.spi;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that plays, as a picocli mixin. */
public final class PlayOptions {
    @Mixin
    private DisplayOptions display = new DisplayOptions();

    @Option(names = "--headless", description = "Render with no display, on simulated time.")
    private boolean headless;

    @Mixin
    private HomeOption home = new HomeOption();

    @Option(names = "--scene", paramLabel = "ID", description = "Start with this scene instead of the menu.")
    private @Nullable String scene;

    @Option(
            names = "--script",
            paramLabel = "FILE",
            description =
                    "Run shell commands (- is standard input), then quit; the first that fails ends the run with status 1. "
                            + "With --headless, game time advances only inside commands.")
    private @Nullable Path script;

    @Option(
            names = "--max-fps",
            paramLabel = "N",
            description = "Limit the frame rate, without vsync; 0 is no limit. Default: the display's rate.")
    private @Nullable Integer maxFps;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the scenes. Default: random, or 1 when headless.")
    private @Nullable Long seed;

    @Option(
            names = "--deadline-scale",
            paramLabel = "FACTOR",
            description = "Multiply the time after which a module counts as stuck; 0 is never.")
    private double deadlineScale = 1;

    /** The start script acts on this too, since only a JVM's start can load the debugger's agent. */
    @Option(
            names = "--debug",
            description = "Let a Java debugger attach at 127.0.0.1:5005, or at the port in REVOLVE_DEBUG_PORT. "
                    + "It turns the deadlines off, and plays in a window unless told otherwise.")
    private boolean debug;

    /** @param inWindow whether to play in a window if the options name no mode */
    public PlaySettings toSettings(boolean inWindow) {
        if ((maxFps != null && maxFps < 0) || !(deadlineScale >= 0)) {
            throw new UserException("--max-fps and --deadline-scale take 0 or a positive number.");
        }
        if (script != null && !script.equals(PlaySettings.STANDARD_INPUT) && !Files.exists(script)) {
            throw new UserException("The script " + script + " does not exist. Check the path.");
        }
        return new PlaySettings(
                home.path(),
                headless,
                displayFor(inWindow),
                scene,
                script,
                maxFps,
                requireNonNullElse(
                        seed, headless ? 1 : ThreadLocalRandom.current().nextLong()),
                debug ? 0 : deadlineScale,
                PlaySettings.Role.PLAY);
    }

    /** The saved settings, and the options over them. A headless run takes only the device from what is saved. */
    private DisplayRequest displayFor(boolean inWindow) {
        DisplayRequest asked = display.toRequest();
        DisplayRequest saved = DisplayRequest.load(home.path(), problem -> System.err.println("revolve: " + problem));
        if (headless) {
            if (asked.get("mode") != null) {
                throw new UserException("--headless has no window. Leave out --windowed and --fullscreen.");
            }
            return saved.without("mode", "size", "refresh", "monitor").then(asked);
        }
        boolean windowed = inWindow || debug || asked.size() != null;
        return saved.then(windowed ? new DisplayRequest(Map.of("mode", "windowed")) : DisplayRequest.NONE)
                .then(asked);
    }

    public boolean debug() {
        return debug;
    }

    public boolean namesHome() {
        return home.isGiven();
    }
}
