package dev.revolve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Values;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A running game. Time passes only inside these calls, one step to a frame, so a test repeats exactly. A fault in a
 * scene fails the call in which it happens.
 */
public final class TestGame implements AutoCloseable {
    private static final String DONE = "revolve-testing-done";
    private static final String FAULT = "revolve: ";
    private static final Pattern SCENE = Pattern.compile("^\\{\"scene\":\"([^\"]*)\"", Pattern.MULTILINE);

    private final Path home;
    private final Process process;
    private final BufferedWriter commands;
    private final BufferedReader replies;

    TestGame(String program, Path home, RevolveTest settings, List<Path> jars) throws IOException {
        this.home = home;
        process = new ProcessBuilder(
                        program,
                        "--headless",
                        "--script",
                        "-",
                        "--home",
                        home.toString(),
                        "--size",
                        settings.size(),
                        "--seed",
                        Long.toString(settings.seed()))
                .redirectErrorStream(true)
                .start();
        commands = process.outputWriter(UTF_8);
        replies = process.inputReader(UTF_8);
        try {
            run("deploy "
                    + jars.stream()
                            .map(jar -> quote(jar.toAbsolutePath().toString()))
                            .collect(joining(" ")));
        } catch (AssertionError e) {
            close();
            throw e;
        }
    }

    /** Enters a scene. */
    public void go(String id) {
        go(id, Values.EMPTY);
    }

    /** Enters a scene with arguments. */
    public void go(String id, Values arguments) {
        run("go -- " + quote(id)
                + arguments.asMap().entrySet().stream()
                        .map(each -> " " + quote(each.getKey() + "=" + each.getValue()))
                        .collect(joining()));
    }

    /** Plays that many frames. */
    public void frames(int count) {
        run("frames " + count);
    }

    /** Taps a key: one frame down, one up. */
    public void press(Key key) {
        press(key, 1);
    }

    /** Holds a key for that many frames, and releases it in one more. */
    public void press(Key key, int frames) {
        run("press " + key.name().replace("DIGIT_", "") + " " + frames);
    }

    /** Clicks a pixel of the picture, in three frames. */
    public void click(int x, int y, MouseButton button) {
        run("click " + x + " " + y + " " + button);
    }

    /** Types text, in one frame. */
    public void type(String text) {
        run("text -- " + quote(text));
    }

    /** The picture now. */
    public Screenshot screenshot() {
        Path file = home.resolve("screenshot.png");
        run("screenshot " + quote(file.toString()));
        return Screenshot.read(file);
    }

    /** The id of the scene on the screen, or "" if there is none. */
    public String scene() {
        Matcher scene = SCENE.matcher(run("status --json"));
        return scene.find() ? scene.group(1) : "";
    }

    /** Runs any command of the shell, and returns what it printed. */
    public String run(String command) {
        StringBuilder output = new StringBuilder();
        try {
            commands.write(command + "\necho " + DONE + "\n");
            commands.flush();
            String line = replies.readLine();
            for (; line != null && !line.endsWith(DONE); line = replies.readLine()) {
                output.append(line).append('\n');
            }
            if (line == null || output.toString().lines().anyMatch(each -> each.startsWith(FAULT))) {
                throw new AssertionError("'" + command + "' failed:\n" + output);
            }
            return output.toString();
        } catch (IOException e) {
            throw new AssertionError("The game has ended:\n" + output, e);
        }
    }

    /** Gogo takes all between single quotes as it is; a quote itself goes between double ones. */
    private static String quote(String text) {
        return "'" + text.replace("'", "'\"'\"'") + "'";
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
