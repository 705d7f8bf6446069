package dev.revolve.tools.arena;

import static java.util.stream.Collectors.joining;

import dev.revolve.launcher.spi.GameControl;
import dev.revolve.launcher.spi.UserException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** The way to the arena's bundle in a running game, for the bots that were named. */
public final class ArenaOffice {
    public static final String HUMAN = "human";

    private final GameControl game;
    private final List<String> named;
    private final Function<Map<String, String>, Map<String, String>> office;

    /** The bundle of each jar that was named. */
    private final Map<String, String> deployed = new HashMap<>();

    /** Deploys the jars among the names. */
    @SuppressWarnings("unchecked")
    public ArenaOffice(GameControl game, List<String> named) {
        this.game = game;
        this.named = named;
        for (String jar : named.stream().filter(ArenaOffice::isJar).distinct().toList()) {
            String bundle = game.deploy(List.of(Path.of(jar).toAbsolutePath())).getFirst();
            if (deployed.containsValue(bundle)) {
                throw new UserException("Two of the jars are the bundle " + bundle
                        + ". To have two versions meet, give one another bundle name and bot id.");
            }
            deployed.put(jar, bundle);
        }
        office = game.services(Function.class, "(revolve.tool=arena)").stream()
                .findFirst()
                .orElseThrow(
                        () -> new UserException("The arena is not installed. Deploy the bundle dev.revolve.arena."));
    }

    public static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    private Map<String, String> ask(String work, Map<String, String> terms) {
        Map<String, String> request = new HashMap<>(terms);
        request.put("do", work);
        try {
            return office.apply(request);
        } catch (IllegalArgumentException e) {
            throw new UserException("Can't play that match: " + e.getMessage() + ".", e);
        }
    }

    /** The bundle of each bot, by id. */
    private Map<String, String> installed() {
        return new TreeMap<>(ask("list", Map.of()));
    }

    public void printBots() {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("Bot", "Name", "Version", "Author", "Pods", "Bundle")));
        installed().forEach((id, bundle) -> {
            Map<String, String> info = ask("describe", Map.of("id", id));
            rows.add(List.of(
                    id,
                    info.getOrDefault("name", "broken: " + info.get("problem")),
                    info.getOrDefault("version", ""),
                    info.getOrDefault("author", ""),
                    info.getOrDefault("pods", ""),
                    bundle));
        });
        Columns.print(rows);
    }

    /** The named bots, with what {@code --config} says of each. */
    public List<ArenaTeam> teams(List<String> configs) {
        Map<String, String> installed = installed();
        List<String> ids = named.stream().map(name -> idOf(name, installed)).toList();
        List<ArenaTeam> teams = new ArrayList<>();
        Set<String> unused = new LinkedHashSet<>(configs);
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            int number = Collections.frequency(ids.subList(0, i + 1), id);
            String config = "";
            // What is said of one team counts over what is said of its bot.
            for (String name : List.of(id, named.get(i), id + "#" + number, named.get(i) + "#" + number)) {
                for (String given : configs) {
                    if (given.startsWith(name + "=")) {
                        config = given.substring(name.length() + 1);
                        unused.remove(given);
                    }
                }
            }
            teams.add(new ArenaTeam(Collections.frequency(ids, id) > 1 ? id + "#" + number : id, id, config));
        }
        if (!unused.isEmpty()) {
            throw new UserException(
                    "--config '" + unused.iterator().next() + "' is for none of the teams. Write BOT=TEXT, with one of "
                            + teams.stream().map(ArenaTeam::label).collect(joining(", ")) + ".");
        }
        return teams;
    }

    private String idOf(String name, Map<String, String> installed) {
        if (name.equals(HUMAN) || (installed.containsKey(name) && !deployed.containsKey(name))) {
            return name;
        }
        String bundle = deployed.getOrDefault(name, name);
        List<String> ids = installed.keySet().stream()
                .filter(id -> bundle.equals(installed.get(id)))
                .toList();
        if (ids.size() > 1) {
            throw new UserException(
                    name + " has the bots " + String.join(", ", ids) + ". Deploy it, and name one of them.");
        }
        if (ids.isEmpty()) {
            throw new UserException((deployed.containsKey(name)
                            ? name + " has no bot with an id of its own."
                            : "There is no bot '" + name + "'.")
                    + " Name a bot's jar, or one of: " + String.join(", ", installed.keySet()) + ".");
        }
        return ids.getFirst();
    }

    private static Map<String, String> request(List<ArenaTeam> teams, Map<String, String> terms, long seed) {
        Map<String, String> request = new HashMap<>(terms);
        request.put("seed", Long.toString(seed));
        for (int side = 0; side < 2; side++) {
            request.put(ArenaResult.SIDES.get(side), teams.get(side).id());
            request.put(ArenaResult.SIDES.get(side) + ".config", teams.get(side).config());
        }
        return request;
    }

    /** Throws if the two can't meet on these terms. */
    void check(List<ArenaTeam> teams, Map<String, String> terms) {
        ask("check", request(teams, terms, 0));
    }

    /** Plays a match as fast as it goes. Safe on many threads at once. */
    public ArenaResult play(List<ArenaTeam> teams, Map<String, String> terms, long seed) {
        return new ArenaResult(teams, seed, ask("play", request(teams, terms, seed)));
    }

    /** Enters the level. What it returns waits for the end of the match. */
    public Supplier<ArenaResult> show(List<ArenaTeam> teams, Map<String, String> terms, long seed) {
        check(teams, terms);
        Map<String, String> arguments = request(teams, terms, seed);
        arguments.put("for-tool", "true");
        game.go("arena", arguments);
        return () -> new ArenaResult(teams, seed, ask("await", Map.of()));
    }
}
