package dev.revolve.diagnostics.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The report that the JVM writes when it crashes. It may break off anywhere. */
record JvmReport(String text) {
    /** Some file systems round a file's time down by this much. */
    private static final long TIME_GRAIN_MILLIS = 2000;

    /** The start script has the JVM write it here. */
    static String fileOf(String pid) {
        return new File(System.getProperty("revolve.crash.report", "hs_err_pid%p.log")
                        .replace("%p", pid))
                .getAbsolutePath();
    }

    /** An older file is that of another process with the same id. */
    static Optional<JvmReport> read(String name, long startedMillis) {
        File file = new File(name);
        try {
            return file.isFile() && file.lastModified() >= startedMillis - TIME_GRAIN_MILLIS
                    ? Optional.of(new JvmReport(new String(Files.readAllBytes(file.toPath()), UTF_8)))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** What follows the thread's stack is long, and holds the environment and pieces of memory. */
    String summary() {
        return text.replaceFirst("(?ms)^Registers:.*", "").replaceAll("(?m)^Command Line:.*", "");
    }

    /** The name of the thread that crashed, if it is one of Java's. */
    Optional<String> javaThread() {
        return find("(?m)^Current thread .*?JavaThread \"(.*)\"", summary()).stream()
                .findFirst();
    }

    /** The classes of that thread's Java frames, innermost first. */
    List<String> classes() {
        return find("(?m)^[jJ] .*?([^\\s(]+)\\.[^\\s.(]+\\(", summary());
    }

    /** The file names of the libraries of its native frames, innermost first. */
    List<String> libraries() {
        return find("(?m)^C +\\[([^\\]]+)\\+0x", summary());
    }

    /** Where the loaded libraries of that name are. */
    List<String> pathsOf(String library) {
        return find("(?m)^[0-9a-fx]+ ?-.*?\\s((?:/|\\w:).*[/\\\\]" + Pattern.quote(library) + ")", text).stream()
                .distinct()
                .toList();
    }

    private static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
