package dev.revolve.benchmarks;

import dev.revolve.harness.Game;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.XServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** What the cases share: a scratch folder, an X server, and the way to start other JVMs. */
record Bench(Path scratch, XServer x) {
    static final int ROUNDS = Integer.getInteger("rounds", 5);
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    Path newFolder(String name) {
        return Unchecked.get(() -> Files.createTempDirectory(scratch, name));
    }

    /** A full-screen game in a new home. */
    Game play(Map<String, String> more, Object... arguments) {
        return Game.start(newFolder("home"), environment(more), arguments);
    }

    Map<String, String> environment(Map<String, String> more) {
        Map<String, String> environment = new HashMap<>(x.environment());
        environment.putAll(more);
        return environment;
    }

    /** The milliseconds from the end of an action until the X server has a colour on its screen. */
    double millisUntilShown(int color, Runnable action) {
        return millisUntilShown(2, color, action);
    }

    double millisUntilShown(int column, int color, Runnable action) {
        action.run();
        long start = System.nanoTime();
        while (x.pixel(column, 2) != color) {
            if (System.nanoTime() - start > Duration.ofSeconds(60).toNanos()) {
                throw new AssertionError("The screen never showed " + Integer.toHexString(color));
            }
            LockSupport.parkNanos(200_000);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
