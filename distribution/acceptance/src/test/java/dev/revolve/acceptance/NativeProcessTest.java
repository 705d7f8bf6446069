package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Run;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The process of a native scene: its memory, what it starts, and the disk that its library is loaded from. */
class NativeProcessTest extends Scenario {
    /** An orphan, one with no environment, a daemon, and a copy that holds the child's pipes. */
    private static final String STARTS_FOUR = """
            system("sleep 600 & echo started $!; env -i sleep 600 & echo started $!; setsid sleep 600 & echo started $!");
            int copy = fork(); if (!copy) for (;;) pause(); printf("started %d\\nfamily @\\n", copy);""";

    private List<Usage> startFamily(Game game, String name) {
        game.ok(
                "deploy",
                Fixture.c("level", RED)
                        .in(
                                "input",
                                "if (event->type == RV_EVENT_KEY_DOWN && event->code == RV_KEY_A) {"
                                        + STARTS_FOUR.replace("@", name) + "}")
                        .onSpace("abort();")
                        .jar(dir));
        int from = game.log().length();
        game.ok("go level; press A");
        game.awaitLog("family " + name);
        List<Usage> family = Pattern.compile("started (\\d+)")
                .matcher(game.log().substring(from))
                .results()
                .map(found -> new Usage(
                        ProcessHandle.of(Long.parseLong(found.group(1))).orElseThrow()))
                .toList();
        assertThat(family).hasSize(4).allMatch(Usage::running);
        return family;
    }

    private static void awaitEnd(List<Usage> family) {
        Unchecked.await(
                "what the scene started has ended", () -> family.stream().noneMatch(Usage::running));
    }

    @Test
    void whatASceneStartedEndsWithItHoweverItEnds() {
        Game game = headless();
        List<Usage> family = startFamily(game, "left");
        game.ok("go menu");
        awaitEnd(family);

        family = startFamily(game, "crashed");
        assertThat(game.fails("press Space; frames 1")).contains("an abort");
        awaitEnd(family);

        game.ok(
                "deploy",
                Fixture.c("here", RED)
                        .inProcess()
                        .onSpace(
                                "int child = fork(); if (!child) execlp(\"sleep\", \"sleep\", \"600\", NULL); char text[40]; sprintf(text, \"here is %d.\", child); rv_log(host, text);")
                        .jar(dir));
        game.ok("go here; press Space");
        game.awaitLog("here is");
        Usage started =
                new Usage(ProcessHandle.of(Long.parseLong(game.log().replaceFirst("(?s).*here is (\\d+).*", "$1")))
                        .orElseThrow());
        game.ok("go menu");
        awaitEnd(List.of(started));

        family = startFamily(game, "killed");
        game.kill();
        awaitEnd(family);
    }

    @Test
    @OnWindowsToo
    void exitWithStatusZeroIsThePlayerLeaving() {
        Game game = playing(Fixture.c("level", RED).onSpace("exit(0);"), "level");
        game.ok("deploy", Fixture.c("level", GREEN).onSpace("exit(0);").jar(dir));
        game.ok("press Space; frames 1");
        assertThat(game.scene()).isEqualTo("menu");
        game.ok("go level");
        assertThat(game.shot().background()).as("it was not rolled back").isEqualTo(GREEN);
        String report = game.run(
                "deploy", Fixture.c("early", RED).in("entry", "exit(0);").jar(dir));
        // Where a child is slow to start, the trial ends after the deploy.
        if (!report.contains("revolve: ")) {
            assertThat(report).contains("Still being tried: early.");
            report = game.await("revolve: ");
        }
        assertThat(report).containsOnlyOnce("revolve: ").contains("exit(0) in loading the library");
    }

    @Test
    void aLeakEndsItsSceneAndAChildHasNoTerminal() {
        Game game = playing(
                Fixture.c("level", RED)
                        .with(bundle -> bundle.header("Revolve-Memory-MiB", "200"))
                        .in(
                                "load",
                                "printf(\"leads its session: %d, \", getsid(0) == getpid()); fflush(stdout); system(\"cat /proc/$PPID/oom_score_adj\");")
                        .onSpace(
                                "for (int i = 0; i < 300; i++) { memset(malloc(1 << 20), 1, 1 << 20); } for (;;) pause();"),
                "level");
        game.awaitLog("leads its session: 1, 1000");
        assertThat(game.fails("press Space; frames 1"))
                .contains("level (scene level)", "out of memory", "200 MiB", "Revolve-Memory-MiB");
        assertThat(game.scene()).isEqualTo("menu");
    }

    @Test
    void aFullDiskStopsNoLibraryAndANoexecMountIsNamed() {
        Path cache = home().resolve("cache/native");
        Game game = own(new Game(
                home(), Map.of(), List.of("unshare", "-rm", Product.PROGRAM, "--headless", "--size", "320x180")));
        game.ok("deploy", Fixture.c("level", RED).jar(dir));
        mount(game, "size=4k", cache);
        game.ok("go level; press Right 5");
        assertShows(game, RED, 25);
        game.ok("go menu");
        mount(game, "noexec", cache);
        assertThat(game.fails("deploy", Fixture.c("other", RED).jar(dir)))
                .contains(cache + " is mounted noexec", "--home");
    }

    private static void mount(Game game, String options, Path folder) {
        Run.ok(
                "nsenter",
                "-U",
                "-m",
                "--preserve-credentials",
                "-t",
                game.process().pid(),
                "mount",
                "-t",
                "tmpfs",
                "-o",
                options,
                "tmpfs",
                folder);
    }
}
