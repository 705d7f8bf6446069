package dev.revolve.shell;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.UserException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.felix.service.command.CommandSession;

/** A group of commands: picocli methods that return what to print, or null. One instance serves one call. */
abstract class Commands {
    final Platform platform;
    final CommandSession session;

    Commands(Platform platform, CommandSession session) {
        this.platform = platform;
        this.session = session;
    }

    final Path resolve(String file) {
        try {
            String expanded = file.startsWith("~/") ? System.getProperty("user.home") + file.substring(1) : file;
            return file.startsWith("file:")
                    ? Path.of(URI.create(file))
                    : session.currentDir().resolve(expanded).normalize();
        } catch (IllegalArgumentException e) {
            throw new UserException("'" + file + "' is not a file name: " + e.getMessage(), e);
        }
    }

    /** Columns, each as wide as its longest cell. */
    static String table(List<List<String>> rows) {
        int[] widths = new int[rows.getFirst().size()];
        rows.forEach(row ->
                Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i ->
                                row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
                        .collect(joining("  "))
                        .stripTrailing())
                .collect(joining("\n"));
    }

    static String timeOf(Instant time) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
                .withZone(ZoneId.systemDefault())
                .format(time);
    }

    static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
