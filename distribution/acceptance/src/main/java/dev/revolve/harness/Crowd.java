package dev.revolve.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Many small levels, named {@code level0} and so on. */
public final class Crowd {
    private Crowd() {}

    /** They are copies of one bundle, since a thousand runs of the compiler would take minutes. */
    public static List<Path> jars(Path folder, int count, int color) {
        Path model = Fixture.java("crowdling", color).jar(folder.resolve("model"));
        return IntStream.range(0, count)
                .mapToObj(i -> Disk.editJar(
                        model,
                        folder.resolve("level" + i + ".jar"),
                        entries -> entries.replaceAll((name, content) -> name.endsWith(".class")
                                ? content
                                : new String(content, UTF_8)
                                        .replace("crowdling", "level" + i)
                                        .getBytes(UTF_8))))
                .toList();
    }
}
