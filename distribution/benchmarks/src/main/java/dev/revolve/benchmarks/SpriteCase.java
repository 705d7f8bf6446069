package dev.revolve.benchmarks;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.Meter;
import dev.revolve.harness.Product;
import dev.revolve.harness.Shot;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.Usage;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Sprites beside libGDX. Each round starts a fresh process for each side.
 *
 * @param rasterised whether the whole frame is timed by the clock; if not, the driver draws nothing, and the CPU time of
 *     every thread of every process of that side is summed
 */
record SpriteCase(String name, int count, boolean rotated, Language language, boolean rasterised) {
    enum Language {
        JAVA,
        C_IN_PROCESS,
        C_ISOLATED
    }

    static final List<SpriteCase> ALL = List.of(
            new SpriteCase("sprites-10k", 10_000, false, Language.JAVA, false),
            new SpriteCase("sprites-100k", 100_000, false, Language.JAVA, false),
            new SpriteCase("sprites-rotated-100k", 100_000, true, Language.JAVA, false),
            new SpriteCase("sprites-c-100k", 100_000, false, Language.C_IN_PROCESS, false),
            new SpriteCase("sprites-c-isolated-100k", 100_000, false, Language.C_ISOLATED, false),
            new SpriteCase("frame-10k", 10_000, false, Language.JAVA, true));

    private static final Map<String, String> NO_DRAWING = Map.of("GALLIUM_NOOP", "1", "GALLIUM_THREAD", "0");
    private static final long WARM_UP_MILLIS = 2500;
    private static final long TIMED_MILLIS = 1500;
    private static final double GREATEST_MEAN_DIFFERENCE = 2;

    private record Measure(double millisPerFrame, double bytesPerFrame) {}

    /** Gives the frames so far, and the bytes that the drawing threads have allocated. */
    private record Side(ProcessHandle process, Supplier<long[]> counters, Runnable close) {}

    Result run(Bench bench) {
        SpriteField field = SpriteField.create(bench.newFolder("field"), count, rotated);
        Path[] jars = {
            language == Language.JAVA ? field.javaBundle() : field.nativeBundle(language == Language.C_IN_PROCESS),
            Meter.jar(field.folder())
        };
        requireSamePicture(picture(bench, ours(bench, jars, Map.of())), picture(bench, peer(bench, field, Map.of())));
        Result.Samples ours = new Result.Samples();
        Result.Samples peer = new Result.Samples();
        Result.Samples ourBytes = new Result.Samples();
        Result.Samples peerBytes = new Result.Samples();
        Map<String, String> driver = rasterised ? Map.of() : NO_DRAWING;
        for (int round = 0; round < Bench.ROUNDS; round++) {
            Measure one = measure(ours(bench, jars, driver));
            Measure other = measure(peer(bench, field, driver));
            ours.add(one.millisPerFrame());
            ourBytes.add(one.bytesPerFrame());
            peer.add(other.millisPerFrame());
            peerBytes.add(other.bytesPerFrame());
        }
        String note = String.format(
                Locale.ROOT, "allocates %.0f against %.0f B/frame", ourBytes.median(), peerBytes.median());
        return new Result(
                name, rasterised ? "ms/frame" : "CPU ms/frame", ours, peer, "libGDX 1.14.2 SpriteBatch", note);
    }

    private static Side ours(Bench bench, Path[] jars, Map<String, String> driver) {
        Game game = bench.play(driver, "--max-fps", "0");
        game.ok("deploy", jars[0], jars[1]);
        game.ok("go sprites");
        Supplier<long[]> counters = () -> {
            long allocated = Long.parseLong(game.ok("allocated"));
            return new long[] {game.status().get("sceneFrames").getAsLong(), allocated};
        };
        return new Side(game.process().toHandle(), counters, game::close);
    }

    private Side peer(Bench bench, SpriteField field, Map<String, String> driver) {
        Path target = Product.CHECKOUT.resolve("distribution/benchmarks/libgdx/target");
        Peer gdx = new Peer(
                bench.environment(driver),
                target.resolve("classes") + File.pathSeparator + Disk.text(target.resolve("classpath")),
                "dev.revolve.benchmarks.libgdx.GdxSprites",
                field.folder(),
                count,
                rotated);
        Supplier<long[]> counters = () -> {
            gdx.send("");
            return gdx.await("counters");
        };
        Unchecked.await("libGDX draws", () -> counters.get()[0] > 0);
        return new Side(gdx.process(), counters, gdx::close);
    }

    private Measure measure(Side side) {
        try {
            Usage usage = new Usage(side.process());
            // The first reading loads classes, which is not the drawing's cost.
            long[] _ = side.counters().get();
            Unchecked.sleep(WARM_UP_MILLIS);
            long[] before = side.counters().get();
            long start = rasterised ? System.nanoTime() : usage.cpuNanos();
            Unchecked.sleep(rasterised ? 2 * TIMED_MILLIS : TIMED_MILLIS);
            long[] after = side.counters().get();
            long end = rasterised ? System.nanoTime() : usage.cpuNanos();
            double frames = (double) (after[0] - before[0]);
            return new Measure((end - start) / 1e6 / frames, (after[1] - before[1]) / frames);
        } finally {
            side.close().run();
        }
    }

    private static Shot picture(Bench bench, Side side) {
        try {
            long start = side.counters().get()[0];
            Unchecked.await(
                    "a few frames are drawn",
                    () -> side.counters().get()[0] > start + 2 && bench.x().pixel(2, 2) == SpriteField.BACKGROUND);
            return bench.x().shot();
        } finally {
            side.close().run();
        }
    }

    private void requireSamePicture(Shot ours, Shot peer) {
        int[] one = ours.pixels();
        int[] other = peer.pixels();
        double difference = IntStream.range(0, 3 * one.length)
                .map(i -> Math.abs((one[i / 3] >> (8 * (i % 3)) & 0xFF) - (other[i / 3] >> (8 * (i % 3)) & 0xFF)))
                .average()
                .orElseThrow();
        if (difference > GREATEST_MEAN_DIFFERENCE
                || Arrays.stream(one).distinct().count() < 100) {
            throw new AssertionError(
                    name + ": the two sides do not draw the same picture; they differ by " + difference);
        }
    }
}
