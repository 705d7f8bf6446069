package dev.revolve.launcher.spi;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that plays, as a picocli mixin. */
public final class PlayOptions {
    private static final Size HEADLESS_SIZE = new Size(1280, 720);

    @ArgGroup
    private Modes modes = new Modes();

    @Mixin
    private HomeOption home = new HomeOption();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The size of the window or the headless picture. On its own it means --windowed.")
    private @Nullable Size size;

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

    private static final class Modes {
        @Option(names = "--fullscreen", description = "Fill the display.")
        boolean fullscreen;

        @Option(names = "--windowed", description = "Play in a window.")
        boolean windowed;

        @Option(names = "--headless", description = "Render with no display, on simulated time.")
        boolean headless;
    }

    static final class SizeConverter implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            try {
                return Size.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** The settings, with the mode to use if the options name none. */
    public PlaySettings toSettings(WindowMode usualMode) {
        if ((maxFps != null && maxFps < 0) || !(deadlineScale >= 0)) {
            throw new UserException("--max-fps and --deadline-scale take 0 or a positive number.");
        }
        if (script != null && !script.equals(PlaySettings.STANDARD_INPUT) && !Files.exists(script)) {
            throw new UserException("The script " + script + " does not exist. Check the path.");
        }
        WindowMode mode = mode(usualMode);
        boolean headless = mode == WindowMode.HEADLESS;
        return new PlaySettings(
                home.path(),
                mode,
                size == null && headless ? HEADLESS_SIZE : size,
                scene,
                script,
                maxFps,
                requireNonNullElse(
                        seed, headless ? 1 : ThreadLocalRandom.current().nextLong()),
                debug ? 0 : deadlineScale,
                PlaySettings.Role.PLAY);
    }

    private WindowMode mode(WindowMode usual) {
        if (modes.headless) {
            return WindowMode.HEADLESS;
        }
        if (modes.fullscreen) {
            return WindowMode.FULLSCREEN;
        }
        return modes.windowed || size != null || debug ? WindowMode.WINDOWED : usual;
    }

    public boolean debug() {
        return debug;
    }

    public boolean namesHome() {
        return home.isGiven();
    }
}
