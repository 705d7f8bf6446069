package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.BotFixture;
import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Run;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.XServer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code revolve arena}, as users type it. */
class ArenaCommandTest extends Scenario {
    private Run arena(Object... arguments) {
        return Product.revolve(
                Stream.concat(Stream.of("arena", "--home", home(), "--deadline-scale", 10), Arrays.stream(arguments))
                        .toArray());
    }

    @Test
    void aTournamentHasABarAndATableAndOutlivesACrashingBot() {
        Path journal = dir.resolve("a=b ёж");
        String output = arena(
                        "c",
                        "dev.revolve.bot.rust",
                        "java",
                        new BotFixture("crasher").in("play", "*nowhere = 1;").jar(dir),
                        "--seed",
                        3,
                        "--seconds",
                        30,
                        "--bot-debug",
                        "--config",
                        "crasher=" + journal)
                .ok();
        assertThat(output)
                .contains(
                        "12 matches",
                        "[" + "#".repeat(30) + "] 12/12",
                        "crasher has forfeited in c against crasher, seed 5: ",
                        "SIGSEGV");
        List<String> table = output.lines()
                .dropWhile(line -> !line.startsWith("Bot "))
                .skip(1)
                .toList();
        assertThat(table).hasSize(4).allMatch(row -> row.matches("\\w+ +6 .*"));
        assertThat(table.getLast().split(" +", -1)).containsExactly("crasher", "6", "0", "0", "6", "6", "0:0", "0");
        assertThat(Disk.text(journal).lines().filter("InitEx version 1 debug 1 pods 3"::equals))
                .hasSize(6);
        assertThat(home()).as("the jar was for that run alone").doesNotExist();
    }

    @Test
    void theTemplatePlaysItselfAndAWindowShowsTheSameMatch() {
        Path jar = Product.pack(Product.newModule("bot", dir.resolve("rookie")));
        List<Object> match = List.of(jar, jar, "--seed", 2, "--seconds", 6, "--pods", 1, "--config", "rookie#2=x");
        String headless = arena(
                        Stream.concat(match.stream(), Stream.of("--headless")).toArray())
                .ok();
        assertThat(headless).containsPattern("rookie#1 \\d+ : \\d+ rookie#2").doesNotContain("forfeit");

        XServer x = xServer();
        Game game = on(
                x,
                Stream.concat(Stream.of("arena", "--size", "320x180", "--deadline-scale", 10), match.stream())
                        .toArray());
        x.awaitWindow();
        Unchecked.await("the pitch shows", () -> !x.shot().boundsOf(0x172133).isEmpty());
        x.xdotool("keydown", "f");
        game.transcript().await(0, "Seed 2");
        game.awaitCleanExit();
        assertThat(game.transcript().between(0, game.transcript().size())).endsWith(headless.strip());
    }

    @Test
    void botsAreListedAndMistakesNameTheirRemedy() {
        assertThat(arena().ok()).contains("Bulldozer", "Playmaker", "Sniper");
        assertThat(arena("c").failed()).contains("takes two bots");
        assertThat(arena("c", "human", "--headless").failed()).contains("in a window");
        assertThat(arena("c", "cobol", "--headless").failed()).contains("no bot 'cobol'", "c, java, rust");
        assertThat(arena("c", "java", "--headless", "--config", "rust=1").failed())
                .contains("none of the teams");
    }
}
