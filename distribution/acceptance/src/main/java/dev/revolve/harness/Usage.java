package dev.revolve.harness;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a process and its children take of the machine, as Linux tells it. */
public record Usage(ProcessHandle process) {
    /** The CPU time of all their threads but the JIT compilers', whose work ends, and those that have ended. */
    public long cpuNanos() {
        return Stream.concat(Stream.of(process), process.descendants())
                .flatMap(each -> list(proc(each, "task")).stream())
                .filter(thread -> !read(thread.resolve("comm"), "").matches("(?s)C[12] Compiler.*"))
                .mapToLong(thread ->
                        Long.parseLong(read(thread.resolve("schedstat"), "0").split(" ", -1)[0]))
                .sum();
    }

    /** The files that they have mapped. */
    public String mappedFiles() {
        return Stream.concat(Stream.of(process), process.descendants())
                .map(each -> read(proc(each, "maps"), ""))
                .collect(joining());
    }

    public long mappings() {
        return read(proc(process, "maps"), "").lines().count();
    }

    public long descriptors() {
        return list(proc(process, "fd")).size();
    }

    public long threads() {
        return list(proc(process, "task")).size();
    }

    public long residentBytes() {
        return 1024 * Long.parseLong(read(proc(process, "status"), "").replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
    }

    /** Whether it runs; one that has ended and only waits to be reaped does not. */
    public boolean running() {
        return read(proc(process, "stat"), "").matches("(?s).*\\) [^ZX] .*");
    }

    private static Path proc(ProcessHandle process, String name) {
        return Path.of("/proc/" + process.pid(), name);
    }

    private static String read(Path file, String ifGone) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            return ifGone;
        }
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
