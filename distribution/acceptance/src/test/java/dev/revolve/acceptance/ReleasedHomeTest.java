package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/**
 * {@code released-home.zip} is a home as the release of commit 156bd2c left it, and must never be made anew. That
 * release's SDK packed its bundles: two versions of the Java level {@code keeper}, the second on probation, and the C level
 * {@code digger} for both Linux architectures, in the watched folder. Each draws its square from what it has saved.
 */
class ReleasedHomeTest extends Scenario {
    @Test
    void itOpensWholeAndPlays() throws IOException {
        try (InputStream zip = getClass().getResourceAsStream("/released-home.zip")) {
            Disk.entriesOf(Disk.write(dir.resolve("home.zip"), zip.readAllBytes()))
                    .forEach((name, content) -> {
                        if (!name.endsWith("/")) {
                            Disk.write(home().resolve(name), content);
                        }
                    });
        }
        Game game = headless("--script", "-");

        assertThat(game.ok("scenes")).contains("keeper 2.0.0", "digger 1.0.0").doesNotContain("bricks");
        assertThat(game.ok("versions keeper")).contains("current, on probation", "good");
        assertThat(game.ok("audio")).contains("music    40%");
        assertThat(game.ok("repo list")).contains("repo/index.xml", "keeper");
        assertThat(game.status().get("msaa").getAsInt()).isEqualTo(4);
        game.ok("go digger");
        assertShows(game, BLUE, 27);
        game.ok("go keeper");
        assertShows(game, GREEN, 47);
        // The player had bound the step to D, and made it two pixels in the options.
        game.ok("press D 5; press Space");
        assertShows(game, GREEN, 57);

        // The recording walks 7 pixels from the save, and saves there.
        assertThat(game.ok("replay", home().resolve("run.rec"))).contains("Replayed 21 frames");
        assertShows(game, BLUE, 34);
        game.ok("go digger");
        assertShows(game, BLUE, 27);

        game.ok("rollback keeper; go keeper");
        assertShows(game, RED, 47);
        assertThat(game.status().getAsJsonArray("faults")).isEmpty();
    }
}
