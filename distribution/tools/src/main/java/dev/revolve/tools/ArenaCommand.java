package dev.revolve.tools;

import static java.util.Objects.requireNonNullElse;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.revolve.launcher.Game;
import dev.revolve.launcher.options.PlayOptions;
import dev.revolve.launcher.spi.DisplayRequest;
import dev.revolve.launcher.spi.GameControl;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.Tool;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Threads;
import dev.revolve.tools.arena.ArenaOffice;
import dev.revolve.tools.arena.ArenaResult;
import dev.revolve.tools.arena.Tournament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code revolve arena}. */
@ServiceProvider(Tool.class)
@Command(
        name = "arena",
        description = "Plays a match between two bots, in a window unless it is --headless, or a headless tournament "
                + "between more, and prints the scores. Without a bot, it lists them.")
public final class ArenaCommand implements Tool {
    private static final int MOST_ROUNDS = 10_000;
    private static final DisplayRequest SMALL = new DisplayRequest(Map.of("size", "64x36"));

    @Parameters(
            paramLabel = "BOT",
            description =
                    "A bot's id, its bundle's name or its jar, or 'human' for you. A jar is deployed for this run alone.")
    private List<String> bots = new ArrayList<>();

    @Option(
            names = "--config",
            paramLabel = "BOT=TEXT",
            description = "A bot's configuration string. BOT#2 is that bot's second team.")
    private List<String> configs = new ArrayList<>();

    @Option(names = "--bot-debug", description = "Set the bots' debug flag, and show what they draw and print.")
    private boolean botDebug;

    @Option(
            names = "--pods",
            paramLabel = "N",
            description = "Pods in a team, up to 6. Default: 3, or the nearest that suits both.")
    private @Nullable Integer pods;

    @Option(names = "--seconds", paramLabel = "N", description = "The length of a match, in game time. Default: 90.")
    private @Nullable Integer seconds;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Play a tournament with this many matches for each pair. Default, with over two bots: 2.")
    private @Nullable Integer rounds;

    @Option(
            names = "--time-limit",
            paramLabel = "MS",
            description = "What a bot may take for one step; 0 is no limit. Default: 500.")
    private int limitMillis = 500;

    @Mixin
    private PlayOptions options = new PlayOptions();

    @Override
    public Integer call() {
        PlaySettings asked = options.toSettings(true);
        boolean tournament = bots.size() > 2 || rounds != null;
        boolean shown = !asked.headless() && !tournament && !bots.isEmpty();
        requireSense(shown);
        if (!shown) {
            PlaySettings unseen = new PlaySettings(
                    asked.home(), true, SMALL, null, null, null, 1, asked.deadlineScale(), PlaySettings.Role.REHEARSAL);
            return Rehearsal.inCopyOfHome(
                    unseen, (launch, game) -> launch.exit(status(() -> play(game, tournament, asked.seed()))));
        }
        BiConsumer<Launch, GameControl> setUp = (launch, game) -> {
            if (status(() -> show(launch, game, asked)) != 0) {
                launch.exit(1);
            }
        };
        return bots.stream().anyMatch(ArenaOffice::isJar)
                ? Rehearsal.inCopyOfHome(asked, setUp)
                : Game.play(asked.forTool(asked.home()), false, setUp);
    }

    private void requireSense(boolean shown) {
        if (bots.size() == 1) {
            throw new UserException("A match takes two bots. Name one twice to have it play itself.");
        }
        if (Collections.frequency(bots, ArenaOffice.HUMAN) > (shown ? 1 : 0)) {
            throw new UserException("You can play one side of one match, in a window. Name a bot instead of 'human'.");
        }
        if (rounds != null && (rounds < 1 || rounds > MOST_ROUNDS)) {
            throw new UserException("--rounds can't be " + rounds + ". Use 1 to " + MOST_ROUNDS + ".");
        }
        if (limitMillis < 0 || (pods != null && pods < 1)) {
            throw new UserException("--pods takes 1 to 6, and --time-limit 0 or more.");
        }
    }

    private void play(GameControl game, boolean tournament, long seed) {
        ArenaOffice office = new ArenaOffice(game, bots);
        if (bots.isEmpty()) {
            office.printBots();
        } else if (tournament) {
            new Tournament(office, office.teams(configs), terms(), seed).play(requireNonNullElse(rounds, 2));
        } else {
            office.play(office.teams(configs), terms(), seed).print(System.out::println);
        }
    }

    private void show(Launch launch, GameControl game, PlaySettings asked) {
        ArenaOffice office = new ArenaOffice(game, bots);
        Supplier<ArenaResult> result = office.show(office.teams(configs), terms(), asked.seed());
        Threads.start(
                "revolve-arena", () -> launch.exit(status(() -> result.get().print(System.out::println))));
    }

    private Map<String, String> terms() {
        Map<String, String> terms = new HashMap<>();
        terms.put("debug", Boolean.toString(botDebug));
        terms.put("time-limit", Integer.toString(limitMillis));
        Optional.ofNullable(pods).ifPresent(count -> terms.put("pods", count.toString()));
        Optional.ofNullable(seconds).ifPresent(length -> terms.put("seconds", length.toString()));
        return terms;
    }

    private static int status(Runnable work) {
        try {
            work.run();
            return 0;
        } catch (UserException e) {
            System.err.println("revolve: " + UserException.describe(e));
            return 1;
        }
    }
}
