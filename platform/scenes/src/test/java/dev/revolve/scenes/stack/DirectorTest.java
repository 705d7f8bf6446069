package dev.revolve.scenes.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Values;
import dev.revolve.scenes.lifecycle.Call;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the director does in the cases that are worth naming, each in many orders of its threads. */
class DirectorTest {
    private static final FakeScene.Behaviour SOUND = FakeScene.Behaviour.SOUND;

    private static void inManyOrders(String ownScene, boolean patient, Consumer<FakeGame> script) {
        for (int seed = 0; seed < 20; seed++) {
            Simulation simulation = new Simulation(seed);
            simulation.run(() -> {
                FakeGame game = new FakeGame(simulation, ownScene, patient);
                script.accept(game);
                game.exit();
            });
            if (!simulation.problems.isEmpty()) {
                throw new AssertionError("With the seed " + seed, simulation.problems.getFirst());
            }
        }
    }

    private static void playing(Consumer<FakeGame> script) {
        inManyOrders(null, true, game -> {
            List.of("menu", "level", "other").forEach(name -> game.ship(name, SOUND));
            game.director.openWith("level", false);
            game.simulation.sleep(500);
            script.accept(game);
        });
    }

    private static FakeScene.Behaviour flawed(FakeScene.Flaw flaw, Call call, int frame) {
        return new FakeScene.Behaviour(flaw, call, frame, true);
    }

    private static boolean deploy(FakeGame game, String name, FakeScene.Behaviour behaviour) {
        boolean accepted = game.simulation.await(game.deploy(name, behaviour));
        game.settle();
        return accepted;
    }

    @Test
    void aRedeployCarriesEveryFrameAndWhatCloseWrites() {
        playing(game -> {
            FakeScene old = game.top();

            assertThat(deploy(game, "level", SOUND)).isTrue();

            assertThat(game.top().restored).isEqualTo(old.count).isPositive();
            assertThat(game.gold("level")).isEqualTo(1);
            game.simulation.await(game.director.go("level", Values.EMPTY));
            game.simulation.await(game.director.go("menu", Values.EMPTY));
            assertThat(game.gold("level")).isEqualTo(3);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"LOAD", "RESTORE", "UPDATE", "SAVE"})
    void aFlawIsRefusedWhetherOrNotTheSceneIsPlaying(Call call) {
        playing(game -> {
            FakeScene old = game.top();
            for (FakeScene.Flaw flaw : List.of(
                    FakeScene.Flaw.THROWS, FakeScene.Flaw.SPINS, FakeScene.Flaw.BLOCKS, FakeScene.Flaw.EXITS_WITH_1)) {
                assertThat(deploy(game, "level", flawed(flaw, call, 0))).isFalse();
                assertThat(deploy(game, "other", flawed(flaw, call, 2))).isFalse();
            }
            assertThat(game.top()).isSameAs(old);
            assertThat(game.screen.playing).isNotNull();
            assertThat(game.gold).isEmpty();
        });
    }

    @Test
    void aSlowTrialGoesOnAfterTheDeployAndRollsItBack() {
        inManyOrders(null, false, game -> {
            List.of("menu", "level").forEach(name -> game.ship(name, SOUND));
            game.director.open(null);
            game.deadlineScale = 10;

            assertThat(deploy(game, "level", flawed(FakeScene.Flaw.SPINS, Call.SAVE, 0)))
                    .isTrue();

            game.simulation.until(() -> game.rollbacks == 1);
            assertThat(game.faults).singleElement().asString().contains("save hung", "tried after its deploy");
        });
    }

    @Test
    void statusZeroIsLeavingAndAnyOtherIsAFault() {
        playing(game -> {
            deploy(game, "level", flawed(FakeScene.Flaw.EXITS_WITH_0, Call.UPDATE, 5));
            game.simulation.until(() -> game.stack().equals(List.of("menu")));
            assertThat(game.faults).isEmpty();

            game.simulation.await(game.director.go("other", Values.EMPTY));
            deploy(game, "other", flawed(FakeScene.Flaw.EXITS_WITH_1, Call.UPDATE, 5));
            game.simulation.until(() -> game.rollbacks == 1);
            game.settle();
            assertThat(game.faults).singleElement().asString().contains("other", "System.exit(1)");
            assertThat(game.stack()).containsExactly("other");
        });
    }

    @Test
    void pushingWithoutEndIsOneFault() {
        inManyOrders(null, true, game -> {
            game.ship("menu", SOUND);
            game.ship("level", new FakeScene.Behaviour(FakeScene.Flaw.NONE, Call.LOAD, 0, false));
            game.director.openWith("level", false);
            game.commands =
                    () -> game.stack().contains("level") ? Command.push("level").fade(0) : Command.STAY;

            game.simulation.until(() -> game.stack().equals(List.of("menu")));

            assertThat(game.faults).singleElement().asString().contains("a stack of 32 scenes");
            assertThat(game.scenes).hasSize(SceneStack.MAX_DEPTH + 1);
        });
    }

    @Test
    void aGameWaitsForItsOwnSceneUntilAVersionWorks() {
        inManyOrders("level", true, game -> {
            game.director.openWith("level", true);
            game.settle();
            assertThat(game.screen.emptyText).contains("Waiting for a working version of 'level'");

            deploy(game, "level", flawed(FakeScene.Flaw.THROWS, Call.UPDATE, 5));
            game.simulation.until(() -> !game.faults.isEmpty());
            game.settle();
            assertThat(game.stack()).isEmpty();

            deploy(game, "level", SOUND);
            assertThat(game.stack()).containsExactly("level");
            assertThat(game.faults).hasSize(1);
            assertThat(game.exiting).isFalse();
        });
    }
}
