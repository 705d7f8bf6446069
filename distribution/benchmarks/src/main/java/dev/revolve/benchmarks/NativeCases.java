package dev.revolve.benchmarks;

import static java.util.Objects.requireNonNull;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.revolve.harness.BotFixture;
import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.JavaBundle;
import dev.revolve.harness.NativeFixture;
import dev.revolve.harness.Product;
import dev.revolve.harness.Run;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/** Calls into native code: through the library service, and from the arena. Each round starts fresh processes. */
@ServiceProvider(Cases.class)
public final class NativeCases implements Cases {
    private static final int CALLS = 10_000_000;
    private static final int STEPS_PER_SECOND = 15;
    private static final int TRIES = 4;

    /** Its commands print the nanoseconds that they took. */
    private static final String DRIVER = """
            import dev.revolve.api.library.*; import java.util.function.Function;
            @Component(service = Object.class, immediate = true,
                    property = {"osgi.command.scope=test", "osgi.command.function=calls", "osgi.command.function=match"})
            public class Driver {
                interface Sums { int add(int first, int second); }
                @Reference(target = "(revolve.tool=arena)") Function<Map<String, String>, Map<String, String>> office;
                Sums sums;
                @Activate public Driver(@Reference Libraries libraries) { sums = libraries.load("sums").bind(Sums.class); }
                public long calls(int count) {
                    long start = System.nanoTime();
                    int total = 0;
                    for (int i = 0; i < count; i++) total = sums.add(total, 1);
                    if (total != count) throw new IllegalStateException("the sum is wrong");
                    return System.nanoTime() - start;
                }
                public long match(String seconds) {
                    long start = System.nanoTime();
                    var outcome = office.apply(Map.of("do", "play", "left", "bot", "right", "bot", "seconds", seconds, "debug", "false"));
                    if (!(outcome.get("left.forfeit") + outcome.get("right.forfeit")).isEmpty()) throw new IllegalStateException("" + outcome);
                    return System.nanoTime() - start;
                }
            }""";

    /** The least that a bot in a process of its own can cost: a read, the call and a write. */
    private static final String PIPE_HOST = """
            #include <revolve_bot.h>
            #include <unistd.h>
            int main(void) {
                static rv_game_info game;
                static rv_world world;
                void *memory = Init(&game);
                while (read(0, &world, sizeof world) == sizeof world) {
                    Play(memory, &world);
                    if (write(1, world.teams[0].pods, 3 * sizeof(rv_pod)) < 0) return 1;
                }
            }""";

    @Override
    public Map<String, Function<Bench, List<Result>>> all() {
        Map<String, Function<Bench, List<Result>>> cases = new LinkedHashMap<>();
        cases.put("native-call", bench -> List.of(call(bench)));
        cases.put("arena-steps-in-process", bench -> List.of(steps(bench, true)));
        cases.put("arena-steps-isolated", bench -> List.of(steps(bench, false)));
        return cases;
    }

    private static Path sums(Path folder) {
        Path library = folder.resolve("libsums.so");
        Run.ok(
                "gcc",
                "-shared",
                "-fPIC",
                "-O2",
                Disk.write(folder.resolve("sums.c"), "int add(int a, int b) { return a + b; }"),
                "-o",
                library);
        return library;
    }

    private static Path driver(Path library) {
        return new JavaBundle("driver")
                .source("driver.Driver", DRIVER)
                .header("Bundle-NativeCode", "libsums.so;osname=linux;processor=" + NativeFixture.PROCESSOR)
                .resource("libsums.so", Disk.bytes(library))
                .jar(requireNonNull(library.getParent()));
    }

    private static Result call(Bench bench) {
        Path library = sums(bench.newFolder("call"));
        Path driver = driver(library);
        Result.Samples ours = new Result.Samples();
        Result.Samples peer = new Result.Samples();
        for (int round = 0; round < Bench.ROUNDS; round++) {
            try (Game game = Game.headless(bench.newFolder("home"), "--script", "-")) {
                game.ok("deploy", driver);
                ours.add(best(() -> Long.parseLong(game.ok("calls", CALLS))) / CALLS);
            }
            peer.add(bestOfPeer("jna", library, CALLS) / CALLS);
        }
        return new Result("native-call", "ns/call", ours, peer, "JNA 5.18.1 direct mapping", "");
    }

    /** A step is both teams' Play and, on our side, four ticks of physics and the bots' deadlines. */
    private static Result steps(Bench bench, boolean inProcess) {
        Path folder = bench.newFolder("steps");
        Path library = new BotFixture("bot").library(folder);
        Path host = folder.resolve("host");
        Run.ok(
                "gcc",
                "-O2",
                "-I" + Product.ROOT.resolve("sdk/include"),
                Disk.write(folder.resolve("host.c"), PIPE_HOST),
                library,
                "-Wl,-rpath," + library.getParent(),
                "-o",
                host);
        Path[] jars = {
            driver(sums(folder)), (inProcess ? new BotFixture("bot").inProcess() : new BotFixture("bot")).jar(folder)
        };
        int seconds = inProcess ? 30_000 : 1500;
        int steps = seconds * STEPS_PER_SECOND;
        Result.Samples ours = new Result.Samples();
        Result.Samples peer = new Result.Samples();
        for (int round = 0; round < Bench.ROUNDS; round++) {
            try (Game game = Game.headless(bench.newFolder("home"), "--script", "-")) {
                game.ok("deploy", jars[0], jars[1]);
                double whole = best(() -> Long.parseLong(game.ok("match", seconds + 1)));
                // A match of one second is the cost of starting and ending one.
                ours.add((whole - best(() -> Long.parseLong(game.ok("match 1")))) / steps / 1000);
            }
            peer.add(bestOfPeer(inProcess ? "downcalls" : "pipes", inProcess ? library : host, steps) / steps / 1000);
        }
        return new Result(
                inProcess ? "arena-steps-in-process" : "arena-steps-isolated",
                "us/step",
                ours,
                peer,
                inProcess ? "the bare FFM calls" : "the bare calls over pipes to C processes",
                String.format(Locale.ROOT, "%,.0f against %,.0f steps/s", 1e6 / ours.median(), 1e6 / peer.median()));
    }

    private static double bestOfPeer(String kind, Path file, int count) {
        try (Peer peer = new Peer(
                Map.of(), System.getProperty("java.class.path"), BareCalls.class.getName(), kind, file, count)) {
            return best(() -> {
                peer.send("");
                return peer.await("nanos")[0];
            });
        }
    }

    /** The first tries warm the JIT up. */
    private static double best(LongSupplier nanos) {
        return (double) LongStream.generate(nanos).limit(TRIES).min().orElseThrow();
    }
}
