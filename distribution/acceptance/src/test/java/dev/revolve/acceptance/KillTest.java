package dev.revolve.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** After a kill at any moment of a deploy, the next start runs the old set or the new one, whole, and has every save. */
class KillTest extends Scenario {
    private static final List<String> NAMES = List.of("one", "two", "three");

    private final Map<Integer, String> deploys = new HashMap<>();
    private final Random random = new Random(1);
    private Game game;
    private int running = GREEN;
    private long usualMillis;
    private int saved = 20;

    /** Its activator waits in {@code start} or {@code stop} while a file of that name is there. */
    private Path version(String name, int color) {
        String gate = "if (new java.io.File(\"" + dir
                + "/%s\").exists()) { System.out.println(\"at the gate\"); Level.spin(); }";
        return Fixture.java(name, color)
                .in("load", "x = context.saves().read(\"x\", new Saved(x)).x();")
                .onSpace("context.saves().write(\"x\", new Saved(x));")
                .with(bundle -> bundle.activator(gate.formatted("start"), gate.formatted("stop")))
                .jar(dir);
    }

    @BeforeEach
    void deployBoth() {
        for (int color : List.of(RED, GREEN)) {
            deploys.put(
                    color,
                    "deploy "
                            + NAMES.stream()
                                    .map(name -> "'" + version(name, color) + "'")
                                    .collect(joining(" ")));
        }
        game = headless();
        game.ok(deploys.get(RED));
        game.ok("go one");
        long start = System.nanoTime();
        game.ok(deploys.get(GREEN));
        usualMillis = Duration.ofNanos(System.nanoTime() - start).toMillis();
    }

    @Test
    void killsOnBothSidesOfTheCommitAndAtRandom() {
        assertThat(killAtGate("start"))
                .as("the new versions start before the commit")
                .isEqualTo("old");
        assertThat(killAtGate("stop")).as("the old versions stop after it").isEqualTo("new");
        killAtRandom(3);
    }

    @Test
    @Tag("soak")
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void aHundredKills() {
        Map<String, Integer> outcomes = killAtRandom(100);
        System.out.println("100 kills left " + outcomes);
        assertThat(outcomes).as("the kills fell on both sides of the commit").containsKeys("old", "new");
    }

    private String killAtGate(String name) {
        Path gate = Disk.write(dir.resolve(name), "");
        return killDuringDeploy(() -> {
            game.await("at the gate");
            Unchecked.run(() -> Files.delete(gate));
        });
    }

    private Map<String, Integer> killAtRandom(int kills) {
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int kill = 0; kill < kills; kill++) {
            outcomes.merge(
                    killDuringDeploy(() -> Unchecked.sleep(random.nextLong(3 * usualMillis + 1))), 1, Integer::sum);
        }
        return outcomes;
    }

    /** Returns which set the next start runs. */
    private String killDuringDeploy(Runnable untilTheKill) {
        game.ok("press Right 1; press Space");
        saved++;
        int next = running == RED ? GREEN : RED;
        game.send(deploys.get(next));
        untilTheKill.run();
        game.kill();

        game = headless("--scene", "one", "--max-fps", "500");
        running = game.shot().background();
        assertThat(running).isIn(RED, GREEN);
        for (String name : NAMES.reversed()) {
            game.ok("go", name);
            assertThat(game.shot().background()).as(name).isEqualTo(running);
        }
        assertShows(game, running, saved);
        assertThat(Disk.filesIn(home().resolve("store"))).hasSizeLessThanOrEqualTo(5 * NAMES.size());
        return running == next ? "new" : "old";
    }
}
