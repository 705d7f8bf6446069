package dev.revolve.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.JavaBundle;
import dev.revolve.harness.NativeFixture;
import dev.revolve.harness.Product;
import dev.revolve.harness.Shot;
import dev.revolve.harness.Unchecked;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deploys beside stock Felix. Our side is timed to the screen; the peer, which has none, until its component is active. */
final class DeployCases {
    private static final int WARM_UP = 3;
    private static final int TEXTURES = 50;
    private static final int TEXTURE_SIDE = 512;

    private DeployCases() {}

    static List<Result> latency(Bench bench, String language) {
        Path folder = bench.newFolder("jars");
        List<byte[]> ourJars = Stream.of(1, 2)
                .map(color -> Disk.bytes(Fixture.in(language, "level", color).jar(folder)))
                .toList();
        List<byte[]> peerJars = Stream.of(1, 2)
                .map(color -> Disk.bytes(peerBundle(folder, language, color)))
                .toList();
        Path usualFolder = bench.newFolder("usual");
        Path eagerFolder = bench.newFolder("eager");
        Result.Samples ours = new Result.Samples();
        Result.Samples usual = new Result.Samples();
        Result.Samples eager = new Result.Samples();
        Random phase = new Random(1);
        try (Game game = bench.play(Map.of());
                Peer usualPeer = StockFelix.start(bench, usualFolder, StockFelix.USUAL_POLL_MILLIS);
                Peer eagerPeer = StockFelix.start(bench, eagerFolder, 10)) {
            Path watched = Disk.write(game.home().resolve("deploy/level.jar"), ourJars.get(1));
            game.await("Deployed");
            game.ok("go level");
            for (int round = -WARM_UP; round < 3 * Bench.ROUNDS; round++) {
                int version = Math.floorMod(round + WARM_UP, 2);
                double one = bench.millisUntilShown(version + 1, () -> Disk.write(watched, ourJars.get(version)));
                // People do not save in step with a poll.
                Unchecked.sleep(phase.nextInt(StockFelix.USUAL_POLL_MILLIS));
                double other = millisUntilActive(
                        usualPeer, () -> Disk.write(usualFolder.resolve("level.jar"), peerJars.get(version)));
                double third = millisUntilActive(
                        eagerPeer, () -> Disk.write(eagerFolder.resolve("level.jar"), peerJars.get(version)));
                if (round >= 0) {
                    ours.add(one);
                    usual.add(other);
                    eager.add(third);
                }
            }
        }
        return List.of(
                new Result("deploy-" + language, "ms", ours, usual, "Felix FileInstall 3.7.4, default", ""),
                new Result(
                        "deploy-" + language + "-poll-10ms",
                        "ms",
                        ours,
                        eager,
                        "Felix FileInstall 3.7.4, polling every 10 ms",
                        "the peer draws no frame"));
    }

    static double millisUntilActive(Peer peer, Runnable action) {
        action.run();
        long start = System.nanoTime();
        return (peer.await("active")[0] - start) / 1e6;
    }

    private static Path peerBundle(Path folder, String language, int version) {
        JavaBundle bundle = new JavaBundle("level").resource("version", new byte[version]);
        if (language.equals("c")) {
            byte[] library = requireNonNull(
                    Disk.entriesOf(Fixture.c("level", version).jar(folder)).get(NativeFixture.LIBRARY));
            bundle.resource(NativeFixture.LIBRARY, library)
                    .header(
                            "Bundle-NativeCode",
                            NativeFixture.LIBRARY + ";osname=linux;processor=" + NativeFixture.PROCESSOR);
        }
        return bundle.source(
                        "peer.Announcer",
                        StockFelix.ANNOUNCER.formatted(language.equals("c") ? "System.loadLibrary(\"fixture\");" : ""))
                .jar(folder);
    }

    /** A level with 50 MiB of textures. The peer decodes them with the same decoder, and is spared their upload. */
    static Result pause(Bench bench) {
        Path folder = bench.newFolder("jars");
        List<byte[]> textures =
                IntStream.range(0, TEXTURES).mapToObj(DeployCases::texture).toList();
        Consumer<JavaBundle> addTextures =
                bundle -> IntStream.range(0, TEXTURES).forEach(i -> bundle.resource(i + ".png", textures.get(i)));
        List<Path> ourJars = Stream.of(1, 2)
                .map(color -> Fixture.java("level", color)
                        .in("top", "final List<Image> images = new ArrayList<>();")
                        .in(
                                "load",
                                "for (int i = 0; i < " + TEXTURES
                                        + "; i++) images.add(context.assets().image(i + \".png\"));")
                        .in(
                                "draw",
                                "for (int i = 0; i < images.size(); i++) canvas.sprite(images.get(i), 40 + i % 10 * 64, 40 + i / 10 * 64, 64, 64);")
                        .with(addTextures)
                        .jar(folder))
                .toList();
        JavaBundle reloading = new JavaBundle("level")
                .uses(Product.ROOT.resolve("lib/lwjgl.jar"))
                .uses(Product.ROOT.resolve("lib/lwjgl-stb.jar"));
        addTextures.accept(reloading);
        Path peerJar = reloading
                .source(
                        "peer.Announcer",
                        "import org.lwjgl.stb.STBImage;" + StockFelix.ANNOUNCER.formatted("""
                for (int i = 0; i < %d; i++) {
                    byte[] file = getClass().getResourceAsStream("/" + i + ".png").readAllBytes();
                    var encoded = java.nio.ByteBuffer.allocateDirect(file.length).put(file).flip();
                    STBImage.stbi_image_free(STBImage.stbi_load_from_memory(encoded, new int[1], new int[1], new int[1], 4));
                }""".formatted(TEXTURES)))
                .jar(folder);
        Path watched = Disk.write(bench.newFolder("watched").resolve("level.jar"), Disk.bytes(peerJar))
                .resolveSibling("");
        Result.Samples ours = new Result.Samples();
        Result.Samples stock = new Result.Samples();
        try (Game game = bench.play(Map.of());
                Peer peer = StockFelix.start(bench, watched, StockFelix.USUAL_POLL_MILLIS)) {
            peer.await("active");
            game.ok("deploy", ourJars.get(1));
            game.ok("go level");
            for (int round = -WARM_UP; round < 2 * Bench.ROUNDS; round++) {
                game.ok("deploy", ourJars.get(Math.floorMod(round + WARM_UP, 2)));
                double pause = game.status().get("pauseMillis").getAsDouble();
                peer.send(peerJar.toString());
                long stopped = peer.await("updating")[0];
                double reload = (peer.await("active")[0] - stopped) / 1e6;
                if (round >= 0) {
                    ours.add(pause);
                    stock.add(reload);
                }
            }
        }
        return new Result("deploy-pause", "ms", ours, stock, "stock Felix update and reload", "");
    }

    /** Gradients with some grain, which compress about as painted art does. */
    private static byte[] texture(int seed) {
        Random grain = new Random(seed);
        BufferedImage image = new BufferedImage(TEXTURE_SIDE, TEXTURE_SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < TEXTURE_SIDE; y++) {
            for (int x = 0; x < TEXTURE_SIDE; x++) {
                image.setRGB(x, y, 0xFF000000 | (x / 4 + grain.nextInt(8)) << 16 | (y / 4) << 8 | seed * 5);
            }
        }
        return new Shot(image).encode("png");
    }
}
