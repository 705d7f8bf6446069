package dev.revolve.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.harness.Run;
import dev.revolve.harness.Transcript;
import dev.revolve.harness.Unchecked;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A peer's JVM, which answers lines on its standard input. */
final class Peer implements AutoCloseable {
    private final Process process;
    private final Transcript transcript;
    private int heard;

    Peer(Map<String, String> environment, String classPath, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of(
                Bench.JAVA,
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                classPath));
        command.addAll(List.of(arguments));
        process =
                Unchecked.get(() -> Run.builder(environment, command.toArray()).start());
        transcript = new Transcript(process);
    }

    void send(String line) {
        Unchecked.run(() -> {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        });
    }

    /** The numbers on the next line that has the word. */
    long[] await(String word) {
        heard = transcript.await(heard, word) + 1;
        return Arrays.stream(transcript.between(heard - 1, heard).split(" ", -1))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    ProcessHandle process() {
        return process.toHandle();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
