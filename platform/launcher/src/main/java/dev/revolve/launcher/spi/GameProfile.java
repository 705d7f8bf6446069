package dev.revolve.launcher.spi;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * What {@code revolve dist} fixed about a game, in {@code game.properties} at its root.
 *
 * @param name names its program and its home
 * @param title what its window and its reports call it
 * @param scene the scene that it starts with, if not the menu
 * @param shell whether it reads commands from standard input without being asked to
 */
public record GameProfile(
        String name, String title, String version, @Nullable String scene, boolean shell) {
    public static final String FILE_NAME = "game.properties";

    /** That of the SDK, for a folder with no such file. */
    public static GameProfile load(Path root) {
        Path file = root.resolve(FILE_NAME);
        if (!Files.exists(file)) {
            return new GameProfile("revolve", "Revolve", Installation.version(), null, true);
        }
        Properties saved = new Properties();
        try {
            saved.load(new StringReader(Files.readString(file).replace("\uFEFF", "")));
        } catch (IOException e) {
            throw UserException.cannot("read " + file, e);
        }
        String name = saved.getProperty("name", "game");
        return new GameProfile(
                name,
                saved.getProperty("title", name),
                saved.getProperty("version", ""),
                saved.getProperty("scene"),
                Boolean.parseBoolean(saved.getProperty("shell", "").strip()));
    }

    public void saveIn(Path root) throws IOException {
        Properties saved = new Properties();
        saved.putAll(Map.of("name", name, "title", title, "version", version, "shell", Boolean.toString(shell)));
        if (scene != null) {
            saved.setProperty("scene", scene);
        }
        StringWriter text = new StringWriter();
        saved.store(text, null);
        // The comment would be today's date.
        Files.write(
                root.resolve(FILE_NAME),
                text.toString().lines().filter(line -> !line.startsWith("#")).toList());
    }

    /** Like "Caves 1.2 (Revolve 0.1.0)". */
    public String describe() {
        String platform = "Revolve " + Installation.version();
        String own = (title + " " + version).strip();
        return own.equals(platform) ? own : own + " (" + platform + ")";
    }
}
