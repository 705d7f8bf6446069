package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Unchecked;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What following a repository keeps apart, brings back and refuses. */
class FollowingTest extends Scenario {
    private static final String BREAKS = "throw new IllegalStateException(\"no key\");";

    /** Replaces the versions of those bundles in the repository. */
    private Path publish(int version, Map<String, Fixture> fixtures) {
        Path repository = dir.resolve("repository");
        fixtures.forEach((name, fixture) -> Disk.write(
                repository.resolve(name + ".jar"),
                Disk.bytes(fixture.with(bundle -> bundle.header("Bundle-Version", version + ".0.0"))
                        .jar(dir))));
        Product.revolve("index", repository).ok();
        return repository;
    }

    @Test
    void aGameWithoutItsFirstSceneWaitsAndTakesTheFix() {
        Path repository = publish(
                1,
                Map.of(
                        "caves",
                        Fixture.c("caves", RED).inProcess().onSpace("*nowhere = 1;"),
                        "other",
                        Fixture.java("other", RED)));
        Game first = headless();
        first.ok("repo add", repository, "; repo follow --every 600; deploy caves; go caves");

        first.send("press Space");
        assertThat(first.awaitExit()).isNotZero();

        Game next = headless("--scene", "caves");
        assertThat(next.run("repo update; repo list")).contains("failed here").doesNotContain("Deployed");
        assertThat(next.scene()).isEqualTo("menu");
        publish(2, Map.of("caves", Fixture.java("caves", GREEN)));
        assertThat(next.ok("repo update")).contains("Deployed caves 2.0.0");
        Unchecked.await("the fix plays", () -> next.scene().equals("caves"));
        next.ok("frames 30");
        assertShows(next, GREEN, 20);
        assertThat(next.ok("lb -s")).as("without --all").doesNotContain("other");
    }

    @Test
    void unrelatedBundlesFailApartAndPlainHttpIsRefused() {
        // The name is reserved, and is refused before any look-up.
        String elsewhere = "http://games.invalid/index.xml";
        Disk.write(
                home().resolve("repositories.json"),
                "[{\"url\": \"" + elsewhere + "\", \"everySeconds\": 60, \"all\": false}]");
        Game game = headless();
        Unchecked.await(
                "it says why",
                () -> game.transcript().between(0, game.transcript().size()).contains("is not used, because"));
        assertThat(game.run("repo list"))
                .contains("1  " + elsewhere + "; ", "plain HTTP")
                .doesNotContain("followed");
        assertThat(game.fails("repo add http://other.invalid/")).contains("plain HTTP", "--insecure");
        game.ok("repo remove 1");

        Path repository = publish(1, Map.of("caves", Fixture.java("caves", RED), "mines", Fixture.java("mines", RED)));
        game.ok("repo add --insecure", repository);
        assertThat(Disk.text(home().resolve("repositories.json"))).contains("\"insecure\": true");
        game.ok("repo follow --every 600 --all; go caves");
        publish(2, Map.of("caves", Fixture.java("caves", BLUE).onSpace(BREAKS), "mines", Fixture.java("mines", GREEN)));
        game.ok("repo update");
        assertThat(game.run("press Space"))
                .contains("Rolled back to caves 1.0.0")
                .doesNotContain("mines");
        game.ok("go mines");
        assertShows(game, GREEN, 20);
    }
}
