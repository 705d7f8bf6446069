package dev.revolve.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Unchecked;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** After a kill at any moment of a deploy, the next start runs the old set or the new one, whole. */
class KillTest extends Scenario {
    private static final List<String> NAMES = List.of("one", "two", "three");

    @Test
    void aFewKills() {
        killDuringDeploys(5);
    }

    @Test
    @Tag("soak")
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void aHundredKills() {
        Map<String, Integer> outcomes = killDuringDeploys(100);
        System.out.println("100 kills left " + outcomes);
        assertThat(outcomes).as("the kills fell on both sides of the commit").containsKeys("old", "new");
    }

    private Map<String, Integer> killDuringDeploys(int kills) {
        Map<Integer, String> deploys = new HashMap<>();
        for (int color : List.of(RED, GREEN)) {
            deploys.put(
                    color,
                    "deploy "
                            + NAMES.stream()
                                    .map(name -> "'" + Fixture.java(name, color).jar(dir) + "'")
                                    .collect(joining(" ")));
        }
        Game game = headless();
        game.ok(deploys.get(RED));
        game.ok("go one");
        long start = System.nanoTime();
        game.ok(deploys.get(GREEN));
        long usualMillis = Duration.ofNanos(System.nanoTime() - start).toMillis();

        Map<String, Integer> outcomes = new TreeMap<>();
        Random random = new Random(kills);
        int running = GREEN;
        for (int kill = 0; kill < kills; kill++) {
            int next = running == RED ? GREEN : RED;
            game.send(deploys.get(next));
            Unchecked.sleep(random.nextLong(3 * usualMillis + 1));
            game.kill();

            game = headless("--scene", "one", "--max-fps", "500");
            running = game.shot().background();
            assertThat(running).isIn(RED, GREEN);
            for (String name : NAMES.reversed()) {
                game.ok("go", name);
                assertThat(game.shot().background()).as(name).isEqualTo(running);
            }
            assertThat(Disk.filesIn(home().resolve("store"))).hasSizeLessThanOrEqualTo(5 * NAMES.size());
            outcomes.merge(running == next ? "new" : "old", 1, Integer::sum);
        }
        return outcomes;
    }
}
