package dev.revolve.libretro.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the real compilers, and what they make. */
public final class Compilers {

    private Compilers() {}

    /** Returns the output of a program that must succeed. */
    public static String run(Path folder, Object... command) throws Exception {
        Process process = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** What the C compiler makes of some integer expressions. */
    public static Map<String, Long> evaluate(Path folder, List<String> headers, Collection<String> expressions)
            throws Exception {
        String includes =
                headers.stream().map(header -> "#include <" + header + ">").collect(joining("\n"));
        String prints = expressions.stream()
                .map(each -> "printf(\"%lld\\n\", (long long)(" + each + "));")
                .collect(joining("\n"));
        Files.writeString(folder.resolve("values.c"), """
                %s
                #include <stdio.h>
                int main(void) { %s }
                """.formatted(includes, prints));
        run(
                folder,
                "cc",
                "-std=c11",
                "-Wall",
                "-Wextra",
                "-Wpedantic",
                "-Wpadded",
                "-Werror",
                "values.c",
                "-o",
                "values");
        Iterator<String> printed = run(folder, folder.resolve("values")).lines().iterator();
        Map<String, Long> values = new LinkedHashMap<>();
        expressions.forEach(expression -> values.put(expression, Long.valueOf(printed.next())));
        return values;
    }
}
