package dev.revolve.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A parser must answer any input with a result or with its own kind of error, and soon. */
public abstract class Fuzzing {
    private static final int[] EDGES = {
        0, 1, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 0x7FC00000, 0x7F800000, 0xFFFF, 1 << 24
    };

    private static Fuzzing target;

    protected final Path dir = temporaryFolder();

    /** Good inputs. */
    protected abstract List<byte[]> seeds() throws Exception;

    /** Says whether the parser took the input, and throws whatever it should not have. */
    protected abstract boolean takes(byte[] input) throws Exception;

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target/fuzzing").toAbsolutePath()), "work");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    @Timeout(120)
    void seededDamageIsTakenOrRefused() throws Exception {
        Random random = new Random(11);
        int refused = 0;
        for (byte[] seed : seeds()) {
            assertThat(takes(seed)).as("a good input").isTrue();
            for (int round = 0; round < 1000; round++) {
                refused += takes(damage(seed, random)) ? 0 : 1;
            }
        }
        assertThat(refused).isPositive();
    }

    /** Mostly near the start, where the headers are. */
    private static byte[] damage(byte[] seed, Random random) {
        byte[] input = Arrays.copyOf(seed, random.nextInt(8) == 0 ? random.nextInt(seed.length) : seed.length);
        for (int left = 1 + random.nextInt(3); left > 0 && input.length > 4; left--) {
            int at = random.nextInt(random.nextBoolean() ? input.length - 3 : Math.min(input.length - 3, 600));
            if (random.nextBoolean()) {
                input[at] = (byte) random.nextInt();
            } else {
                ByteBuffer.wrap(input)
                        .order(random.nextBoolean() ? java.nio.ByteOrder.BIG_ENDIAN : java.nio.ByteOrder.LITTLE_ENDIAN)
                        .putInt(at & ~3, EDGES[random.nextInt(EDGES.length)]);
            }
        }
        return input;
    }

    @Test
    @Tag("soak")
    void jazzerFindsNothing() throws Exception {
        Path corpus = Files.createDirectory(dir.resolve("corpus"));
        for (byte[] seed : seeds()) {
            Files.write(Files.createTempFile(corpus, "seed", ""), seed);
        }
        Path log = dir.resolve("log");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-Xmx1g",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Fuzzing.class.getName(),
                        "--target_args=" + getClass().getName(),
                        "--instrumentation_includes=dev.revolve.**",
                        "-max_total_time=" + Integer.getInteger("fuzz.seconds", 30),
                        "-timeout=10",
                        "-rss_limit_mb=0",
                        corpus.toString())
                .directory(dir.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = jazzer.waitFor();
        String said = new String(Files.readAllBytes(log), UTF_8);
        assertThat(status).as(said.substring(Math.max(0, said.length() - 4000))).isZero();
        System.out.println(getClass().getSimpleName() + ": "
                + said.lines()
                        .filter(line -> line.startsWith("Done "))
                        .findFirst()
                        .orElseThrow());
    }

    /** For Jazzer. */
    public static void fuzzerInitialize(String[] testClass) throws ReflectiveOperationException {
        target = Class.forName(testClass[0])
                .asSubclass(Fuzzing.class)
                .getConstructor()
                .newInstance();
    }

    /** For Jazzer. */
    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        boolean _ = target.takes(input);
    }
}
