package dev.revolve.modules.library;

import dev.revolve.api.library.Libraries;
import dev.revolve.api.library.LibraryException;
import dev.revolve.launcher.spi.OperatingSystem;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decorates a library's plain name for a system and a build mode. */
final class FileNames {
    private static final Pattern DECORATED = Pattern.compile("(?i).+\\.(dll|dylib|so(\\.\\d+)*)");
    private static final Pattern NO_NAME = Pattern.compile("(?s)\\s*|.*[/\\\\:\\x00].*");

    private FileNames() {}

    /** In the order to try them. */
    static List<String> of(String name, OptionalInt majorVersion, boolean debug, OperatingSystem system) {
        if (NO_NAME.matcher(name).matches()) {
            throw new LibraryException("'" + name
                    + "' is not the name of a library. Give a plain name, and add its folder to the search paths");
        }
        if (DECORATED.matcher(name).matches()) {
            return List.of(name);
        }
        String version = majorVersion.isPresent() ? Integer.toString(majorVersion.getAsInt()) : "";
        return (debug ? Stream.of(name + Libraries.DEBUG_SUFFIX, name) : Stream.of(name))
                .flatMap(stem -> decorate(stem, version, system))
                .toList();
    }

    private static Stream<String> decorate(String stem, String version, OperatingSystem system) {
        String dotted = version.isEmpty() ? "" : "." + version;
        return switch (system) {
            case LINUX -> Stream.of("lib" + stem + ".so" + dotted);
            case MACOS -> Stream.of("lib" + stem + dotted + ".dylib");
            // As Microsoft's tools name it, and as MinGW's do.
            case WINDOWS -> Stream.of(stem + version + ".dll", "lib" + stem + dotted.replace('.', '-') + ".dll");
        };
    }
}
