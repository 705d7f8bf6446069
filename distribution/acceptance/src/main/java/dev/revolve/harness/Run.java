package dev.revolve.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** A program that has ended, with all that it printed. */
public record Run(int status, String output) {
    /** It has no display and no input, unless the environment gives it one. */
    public static Run of(Path folder, Map<String, String> environment, Object... command) {
        return Unchecked.get(() -> {
            Process process =
                    builder(environment, command).directory(folder.toFile()).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.waitFor(), output);
        });
    }

    /** Runs a program that must succeed, and returns its output. */
    public static String ok(Object... command) {
        return of(Path.of("."), Map.of(), command).ok();
    }

    public static ProcessBuilder builder(Map<String, String> environment, Object... command) {
        ProcessBuilder builder =
                new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true);
    }

    public String ok() {
        if (status != 0) {
            throw new AssertionError("It ended with status " + status + ":\n" + output);
        }
        return output;
    }

    /** The output of a program that must have failed, without a stack trace. */
    public String failed() {
        if (status == 0 || output.contains("\tat ")) {
            throw new AssertionError("It should have failed cleanly, but ended with status " + status + ":\n" + output);
        }
        return output;
    }
}
