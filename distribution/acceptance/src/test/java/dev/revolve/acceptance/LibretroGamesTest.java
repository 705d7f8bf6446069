package dev.revolve.acceptance;

import static dev.revolve.acceptance.Heard.listen;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.revolve.harness.Debian;
import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.GameBoyProgram;
import dev.revolve.harness.Product;
import dev.revolve.harness.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Debian's cores, unchanged. */
class LibretroGamesTest extends Scenario {
    private Path wrap(Path core, Path content, String id, String version) {
        Path jar = dir.resolve(id + version + ".jar");
        Product.revolve("wrap", core, "--content", content, "--id", id, "--bundle-version", version, "-o", jar)
                .ok();
        return jar;
    }

    private Game start(int width, int height) {
        return own(Game.start(home(), Map.of(), "--headless", "--size", width + "x" + height, "--script", "-"));
    }

    private static void assertPattern(Game game, int scroll, int count) {
        game.ok("frames 4");
        int[] pixels = game.shot().pixels();
        List<Integer> shades = Arrays.stream(pixels)
                .distinct()
                .boxed()
                .sorted(Comparator.reverseOrder())
                .toList();
        assertThat(shades).hasSize(4).endsWith(0);
        assertThat(Arrays.stream(pixels).map(shades::indexOf).toArray())
                .as("scrolled by %d, with a count of %d", scroll, count)
                .isEqualTo(IntStream.range(0, GameBoyProgram.WIDTH * GameBoyProgram.HEIGHT)
                        .map(i -> GameBoyProgram.shadeAt(
                                i % GameBoyProgram.WIDTH, i / GameBoyProgram.WIDTH, scroll, count))
                        .toArray());
    }

    private boolean batteryHolds(int count) {
        Path file = home().resolve("saves/of-gb/slot-battery.sav");
        return Files.exists(file) && Disk.text(file).contains(GameBoyProgram.MARK + (char) count);
    }

    @Test
    void aGameBoyPlaysAndKeepsItsBatteryWhicheverWayItEnds() {
        Path rom = Disk.write(dir.resolve("Узор (1) #%.gb"), GameBoyProgram.assemble(false));
        Game game = start(GameBoyProgram.WIDTH, GameBoyProgram.HEIGHT);
        game.ok("deploy", wrap(Debian.mgba(), rom, "gb", "1"));
        assertThat(game.ok("scenes")).contains("Узор (1) #%");
        game.ok("go gb; frames 20");
        assertPattern(game, 0, 0);

        game.ok("press Right 3; press X 2; press PadEast 2");
        assertPattern(game, 3, 2);
        Heard tone = listen(game, "frames 120");
        assertThat(tone.hertz()).isCloseTo(GameBoyProgram.HERTZ, within(2.0));
        Unchecked.await("the battery is written during play", () -> batteryHolds(2));

        game.ok("press F2; press Right 2");
        assertPattern(game, 5, 2);
        game.ok("press F4");
        assertPattern(game, 3, 2);

        game.ok("display --api vulkan");
        assertPattern(game, 3, 2);
        game.ok("press X 2; deploy", wrap(Debian.mgba(), rom, "gb", "2"), "; display --api opengl");
        assertPattern(game, 3, 3);
        game.ok("press X 2; go menu");
        assertThat(batteryHolds(4)).as("after a save state and a redeploy").isTrue();

        game.ok("go gb; frames 20; press X 2; go gb; frames 20");
        assertPattern(game, 0, 5);
        game.send("press X 2; quit");
        game.awaitCleanExit();
        assertThat(batteryHolds(6)).isTrue();

        game = start(GameBoyProgram.WIDTH, GameBoyProgram.HEIGHT);
        game.ok("go gb; frames 20; press X 2");
        assertPattern(game, 0, 7);
        game.ok("undeploy gb");
        assertThat(batteryHolds(7)).isTrue();
        assertNoLeaks(game);
    }

    @Test
    void aNesGamePlaysAndRefusesBadContent() {
        Game game = start(256, 224);
        game.ok("deploy", wrap(Debian.nestopia(), Debian.efp(), "efp", "1"), "; go efp; frames 90");
        int[] title = game.shot().pixels();
        assertThat(Arrays.stream(title).distinct().count()).isBetween(2L, 26L);
        game.ok("press Return 5; frames 90");
        assertThat(game.shot().pixels()).isNotEqualTo(title);

        game.ok("press F2; frames 30");
        int[] later = game.shot().pixels();
        game.ok("press Right 40; press F4; frames 30");
        assertThat(game.shot().pixels()).isEqualTo(later);

        game.send(
                "deploy '" + wrap(Debian.nestopia(), Disk.write(dir.resolve("junk.nes"), "No game"), "efp", "2") + "'");
        assertThat(game.await("revolve: ")).contains("Nestopia can't load the content junk.nes", "nes, fds");
    }
}
