package dev.revolve.launcher.spi;

import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * A bundle under development reads its assets from its project's folders, so that an edit of code costs the same with a
 * gigabyte of them as with none. Its manifest names the folders, and the launcher lays them under its jar.
 */
public final class LiveAssets {
    public static final String HEADER = "Revolve-Live-Assets";

    /** Before a jar's URL, it makes the location to install such a bundle from. */
    public static final String SCHEME = "live:";

    private LiveAssets() {}

    public static String header(List<Path> folders) {
        return folders.stream()
                .map(folder -> folder.toUri().toASCIIString().replace("$", "%24"))
                .collect(joining(" "));
    }

    public static List<Path> folders(String header) {
        return Arrays.stream(header.split(" ", -1))
                .filter(url -> !url.isEmpty())
                .map(url -> Path.of(URI.create(url)))
                .toList();
    }
}
