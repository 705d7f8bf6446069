package dev.revolve.tools.ship;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Copies folders. */
public final class Trees {
    private Trees() {}

    /** Links are followed. The filter is given each file's path below the folder, with forward slashes. */
    public static void copy(Path from, Path to, Predicate<String> wanted) throws IOException {
        try (Stream<Path> tree = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                String name = from.relativize(file).toString().replace(File.separatorChar, '/');
                if (wanted.test(name)) {
                    copyFile(file, to.resolve(name));
                }
            }
        }
    }

    /** The copy is the user's to change and everybody's to read, even if the original is read-only. */
    static void copyFile(Path from, Path to) throws IOException {
        Files.createDirectories(requireNonNull(to.getParent()));
        File copy = Files.copy(from, to).toFile();
        boolean _ = copy.setWritable(true)
                && copy.setReadable(true, false)
                && copy.setExecutable(Files.isExecutable(from), false);
    }
}
