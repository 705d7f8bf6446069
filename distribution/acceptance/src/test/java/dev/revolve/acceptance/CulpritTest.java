package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.JavaBundle;
import dev.revolve.harness.JavaFixture;
import dev.revolve.harness.Product;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** A version that ends the process, or fails where nobody looks, is the one that goes. */
class CulpritTest extends Scenario {
    @Test
    void anExitEndsItsSceneAloneAndStatusZeroIsThePlayerLeaving() {
        Game game = playing(Fixture.java("level", RED), "level");
        for (String call : List.of(
                "try { System.exit(1); } catch (Throwable swallowed) {}",
                "Runtime.getRuntime().halt(3);",
                "Thread other = new Thread(() -> System.exit(2)); other.start(); while (other.isAlive()) Thread.onSpinWait();")) {
            game.ok("deploy", Fixture.java("level", GREEN).onSpace(call).jar(dir));
            assertThat(game.fails("press Space")).contains("it called", "Level.java:", "Rolled back");
            assertShows(game, RED, 25);
        }
        game.ok("go menu");
        for (Fixture leaving : List.of(
                Fixture.java("level", GREEN).onSpace("System.exit(0);"),
                Fixture.c("level", GREEN).onSpace("exit(0);"))) {
            game.ok("deploy", leaving.jar(dir), "; go level; press Space");
            assertThat(game.scene()).isEqualTo("menu");
            game.ok("go level");
            assertShows(game, GREEN, 20);
            game.ok("go menu");
        }
        assertThat(Product.revolve(
                                "check",
                                Fixture.java("level", RED)
                                        .in("load", "System.exit(0);")
                                        .jar(dir),
                                "--home",
                                dir.resolve("other"))
                        .failed())
                .contains("System.exit(0)", "before it had played");
    }

    @Test
    void theStartAfterACrashRunsTheVersionBeforeWithItsSavesAndSettings() {
        Fixture good = Fixture.java("level", RED)
                .in("load", "x = context.saves().read(\"gold\", new Saved(20)).x();")
                .onSpace("context.saves().write(\"gold\", new Saved(x));");
        String crash = JavaFixture.CRASH;

        Map<String, String> environment = Map.of("TMPDIR", dir.toString());
        Object[] options = {"--headless", "--size", "320x180"};
        Game game = own(Game.start(home(), environment, options));
        game.ok("deploy", good.jar(dir), "; go level; press Right 5; press Space");
        game.ok(
                "deploy",
                Fixture.java("level", GREEN)
                        .onSpace("context.saves().delete(\"gold\"); context.audio().setVolume(Bus.MUSIC, 0);" + crash)
                        .jar(dir));
        game.send("press Space");
        assertThat(game.awaitExit()).isNotZero();

        game = own(Game.start(home(), environment, options));
        assertThat(game.fails("go level")).contains("the last run crashed", "marked as failed", "Rolled back to level");
        assertShows(game, RED, 25);
        assertThat(game.ok("audio")).contains("music    100%");

        Disk.write(
                home().resolve("deploy/level.jar"),
                Disk.bytes(Fixture.java("level", BLUE).in("load", crash).jar(dir)));
        assertThat(game.awaitExit()).isNotZero();
        game = own(Game.start(home(), environment, options));
        assertThat(game.fails("go level")).contains("which was being deployed", "marked as failed");
        assertShows(game, RED, 25);
    }

    @Test
    void anIdleGameTriesEachSceneWithItsEffectsHeldBack() {
        Game game = headless();
        for (String place : List.of("load", "update", "draw", "save", "restore")) {
            assertThat(game.fails(
                            "deploy",
                            Fixture.java("level", RED)
                                    .in(place, "context.log(\"tried\"); throw new Error();")
                                    .jar(dir)))
                    .contains(place + " threw", "Nothing was changed");
        }
        game.awaitLog("level: tried");
        assertThat(game.fails(
                        "deploy",
                        Fixture.c("level", RED)
                                .inProcess()
                                .in("update", "*nowhere = 1;")
                                .jar(dir)))
                .contains("crashed in update");

        game.ok(
                "deploy",
                Fixture.java("level", RED)
                        .in(
                                "update",
                                "context.saves().write(\"gold\", new Saved(1)); context.audio().setVolume(Bus.MUSIC, 0); return Command.EXIT;")
                        .with(bundle -> bundle.source("fixture.Door", """
                                @Component(scope = ServiceScope.PROTOTYPE) @SceneInfo(id = "door", hidden = true)
                                public class Door implements Scene {
                                    public void load(SceneContext context) { context.arguments().find("room").length(); }
                                    public void draw(Canvas canvas, Frame frame) {}
                                }"""))
                        .jar(dir));
        assertThat(game.scene()).isEqualTo("menu");
        assertThat(home().resolve("saves")).doesNotExist();
        assertThat(home().resolve("audio.properties")).doesNotExist();
    }

    @Test
    void aFaultInsideAServiceRollsThatServiceBackAndTheSceneGoesOn() {
        Function<String, Path> service = body -> new JavaBundle("oracle")
                .source(
                        "oracle.Oracle",
                        "@Component public class Oracle implements java.util.function.IntSupplier { public int getAsInt() { "
                                + body + " } }")
                .jar(dir);
        Function<Integer, Fixture> user = color -> Fixture.java("level", color)
                .in("top", "@Reference volatile List<java.util.function.IntSupplier> oracles;")
                .onSpace("x += oracles.getLast().getAsInt();");
        Game game = headless();
        game.ok(
                "deploy",
                service.apply("return 1;"),
                "; deploy",
                user.apply(RED).jar(dir),
                "; go level");
        game.ok(
                "deploy",
                service.apply("throw new IllegalStateException(\"no answer\");"),
                "; deploy",
                user.apply(GREEN).jar(dir),
                "; press Right 5");

        assertThat(game.fails("press Space"))
                .contains("revolve: oracle: its service failed", "no answer", "Rolled back to oracle");

        game.ok("press Space");
        assertShows(game, GREEN, 26);
    }

    @Test
    void aStuckSceneStopsAndEveryKeyThatWentDownGoesUp() {
        Fixture level =
                Fixture.java("level", RED).in("input", """
                        if (event instanceof InputEvent.KeyDown) { x += 10; return Command.push("settings"); }
                        if (event instanceof InputEvent.KeyUp) x -= 7;""").in("update", "if (tick.input().released(Key.A)) x += 100;");
        Game game = headless(HASTY);
        game.ok("deploy", level.jar(dir), "; go level; press A; press Escape; frames 2");
        assertShows(game, RED, 123);

        assertThat(game.fails(
                        "deploy",
                        Fixture.java("level", GREEN)
                                .in("update", "while (x > 0) context.log(\"searching\");")
                                .jar(dir)))
                .contains("update hung", "Level.java:");
        assertNoLeaks(game);
    }
}
