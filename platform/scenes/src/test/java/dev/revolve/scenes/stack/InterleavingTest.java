package dev.revolve.scenes.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Values;
import dev.revolve.scenes.lifecycle.Call;
import dev.revolve.scenes.lifecycle.Phase;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Hand-overs, faults, rollbacks, commands and the exit, in thousands of seeded orders. */
class InterleavingTest {
    private static final List<String> LEVELS = List.of("a", "b", "c");
    private static final List<Call> CALLS =
            List.of(Call.LOAD, Call.RESTORE, Call.UPDATE, Call.UPDATE, Call.UPDATE, Call.SAVE, Call.RESUME, Call.CLOSE);

    private int accepted;
    private int refused;
    private int rollbacks;

    @Test
    void noOrderOfEventsBreaksARuleOrLeavesTheGameDead() {
        for (int seed = 0; seed < Integer.getInteger("seeds", 2000); seed++) {
            Simulation simulation = new Simulation(seed);
            simulation.run(() -> play(simulation));
            if (!simulation.problems.isEmpty()) {
                throw new AssertionError("With the seed " + seed, simulation.problems.getFirst());
            }
        }
        assertThat(List.of(accepted, refused, rollbacks)).allMatch(count -> count > 200);
    }

    private static FakeScene.Behaviour anyBehaviour(Random random) {
        FakeScene.Flaw[] flaws = FakeScene.Flaw.values();
        return new FakeScene.Behaviour(
                random.nextInt(3) == 0 ? FakeScene.Flaw.NONE : flaws[random.nextInt(flaws.length)],
                CALLS.get(random.nextInt(CALLS.size())),
                random.nextInt(7),
                random.nextInt(4) != 0);
    }

    private void play(Simulation simulation) {
        Random random = simulation.random;
        FakeGame game = new FakeGame(simulation, null, random.nextBoolean());
        game.ship("menu", FakeScene.Behaviour.SOUND);
        LEVELS.forEach(name -> game.ship(name, FakeScene.Behaviour.SOUND));
        game.director.openWith("a", false);
        game.commands = () -> anyCommand(game, random);
        for (int step = 0; step < 6; step++) {
            act(
                    game,
                    random,
                    random.nextBoolean()
                                    && !game.stack().isEmpty()
                                    && !game.stack().getLast().equals("menu")
                            ? game.stack().getLast()
                            : LEVELS.get(random.nextInt(LEVELS.size())));
            simulation.sleep(random.nextInt(400));
        }
        if (random.nextInt(4) != 0) {
            assertComesToRest(game);
        }
        game.exit();
        rollbacks += game.rollbacks;
        assertThat(game.scenes)
                .as("all are let go at the exit")
                .allMatch(scene -> scene.detached && scene.pictureReleased);
        assertThat(game.scenes)
                .filteredOn(scene -> scene.live && !scene.blocked)
                .allMatch(scene -> scene.closed);
        simulation.sleep(1000);
        assertThat(simulation.threads())
                .hasSize(1
                        + (int) game.scenes.stream()
                                .filter(scene -> scene.blocked)
                                .count());
    }

    private static Command anyCommand(FakeGame game, Random random) {
        String target = LEVELS.get(random.nextInt(LEVELS.size()));
        List<String> beneath = game.stack().subList(0, Math.max(0, game.stack().size() - 1));
        return switch (random.nextInt(30)) {
            case 0 -> beneath.contains(target) ? Command.STAY : Command.go(target);
            case 1, 2 ->
                game.stack().contains(target)
                        ? Command.STAY
                        : Command.push(target).fade(0);
            case 3 -> Command.pop();
            default -> Command.STAY;
        };
    }

    private void act(FakeGame game, Random random, String name) {
        switch (random.nextInt(8)) {
            case 0 -> {
                var _ = game.director.go(name, Values.EMPTY);
            }
            case 1 -> {
                var _ = game.restart(name);
            }
            case 2 ->
                game.director.blame(
                        game.running.get(name).bundle(), new FaultException(Fault.of(name, "it leaks", "")));
            default -> {
                var _ = game.deploy(name, anyBehaviour(random)).whenComplete((taken, failure) -> {
                    if (failure != null) {
                        game.simulation.fail(failure);
                    }
                    accepted += Boolean.TRUE.equals(taken) ? 1 : 0;
                    refused += Boolean.FALSE.equals(taken) ? 1 : 0;
                });
            }
        }
    }

    /** Whatever has happened, a scene plays in the end, of a version that runs. */
    private static void assertComesToRest(FakeGame game) {
        game.commands = () -> Command.STAY;
        for (int round = 0; ; round++) {
            assertThat(round)
                    .as("rounds until a scene plays on; %s", game.faults)
                    .isLessThan(30);
            game.settle();
            assertThat(game.stack()).isNotEmpty();
            FakeScene top = game.top();
            long before = top.count;
            game.simulation.sleep(800);
            if (top.count > before + 8 && game.top().equals(top) && !top.misbehaved) {
                break;
            }
        }
        for (SceneInstance instance : game.screen.shown) {
            assertThat(instance.status().phase()).isEqualTo(Phase.PLAYING);
            assertThat(instance.type().bundle)
                    .isEqualTo(game.running.get(instance.type().id()).bundle());
        }
    }
}
