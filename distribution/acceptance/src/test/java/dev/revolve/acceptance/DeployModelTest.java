package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Shot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random sequences of commands, against a model of what must be deployed and on the screen. */
class DeployModelTest extends Scenario {
    private static final List<String> NAMES = List.of("java", "c");
    private static final int[] COLORS = {RED, GREEN, BLUE};
    private static final int VERSIONS_KEPT = 4;

    /** The colours of each bundle's versions, the running one first. */
    private final Map<String, List<Integer>> versions = new HashMap<>();

    private final Set<String> stopped = new HashSet<>();
    private final Map<String, Path> jars = new HashMap<>();

    /** The scene that was entered last, which shows whenever its bundle runs. */
    private String entered = "menu";

    private int squareX;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theGameFollowsTheModel(long seed) {
        Random random = new Random(seed);
        Game game = headless();
        List<String> history = new ArrayList<>();
        for (int step = 0; step < 60; step++) {
            history.add(step(game, random, NAMES.get(random.nextInt(2)), COLORS[random.nextInt(3)]));
            Shot shot = game.shot();
            assertThat(game.scene()).as("after %s", history).isEqualTo(runs(entered) ? entered : "menu");
            assertThat(shot.background())
                    .as("after %s", history)
                    .isEqualTo(runs(entered) ? versions.get(entered).getFirst() : MENU);
            if (runs(entered)) {
                assertThat(shot.square().x).as("after %s", history).isEqualTo(squareX);
            }
            assertThat(Disk.filesIn(home().resolve("store")))
                    .hasSize(versions.values().stream().mapToInt(List::size).sum());
        }
        assertNoLeaks(game);
    }

    private boolean runs(String name) {
        return versions.containsKey(name) && !stopped.contains(name);
    }

    private String step(Game game, Random random, String name, int color) {
        boolean installed = versions.containsKey(name);
        String verb = List.of(
                        "deploy",
                        "deploy",
                        "bad deploy",
                        "go",
                        "go",
                        "press",
                        "stop",
                        "start",
                        "update",
                        "bad update",
                        "uninstall",
                        "rollback")
                .get(random.nextInt(12));
        switch (verb) {
            case "deploy" -> {
                game.ok("deploy", good(name, color));
                stopped.remove(name);
                add(name, color);
            }
            case "bad deploy" -> game.fails("deploy", bad(name));
            case "update" -> expect(game, installed, () -> add(name, color), "update", name, good(name, color));
            case "bad update" -> {
                if (!stopped.contains(name)) {
                    game.fails("update", name, bad(name));
                }
            }
            case "go" ->
                expect(
                        game,
                        runs(name),
                        () -> {
                            entered = name;
                            squareX = 20;
                        },
                        "go",
                        name);
            case "press" -> expect(game, true, () -> squareX += runs(entered) ? 3 : 0, "press Right 3");
            case "stop" -> expect(game, installed, () -> stopped.add(name), "stop", name);
            case "start" -> expect(game, installed, () -> stopped.remove(name), "start", name);
            case "rollback" ->
                expect(
                        game,
                        installed && versions.get(name).size() > 1,
                        () -> versions.get(name).removeFirst(),
                        "rollback",
                        name);
            default ->
                expect(
                        game,
                        installed,
                        () -> {
                            versions.remove(name);
                            stopped.remove(name);
                        },
                        "uninstall",
                        name);
        }
        return verb + " " + name;
    }

    private void add(String name, int color) {
        List<Integer> kept = versions.computeIfAbsent(name, _ -> new ArrayList<>());
        kept.addFirst(color);
        if (kept.size() > VERSIONS_KEPT) {
            kept.removeLast();
        }
    }

    private static void expect(Game game, boolean possible, Runnable effect, Object... command) {
        if (possible) {
            game.ok(command);
            effect.run();
        } else {
            game.fails(command);
        }
    }

    private Path good(String name, int color) {
        return jars.computeIfAbsent(
                name + color, _ -> Fixture.in(name, name, color).jar(dir));
    }

    private Path bad(String name) {
        return jars.computeIfAbsent(
                name,
                _ -> (name.equals("c")
                                ? Fixture.c(name, 0).in("entry", "abort();")
                                : Fixture.java(name, 0).in("activate", "throw new Error();"))
                        .jar(dir));
    }
}
