package dev.revolve.arena;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Bots;
import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.World;
import dev.revolve.api.ui.Ui;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The choice of two teams and their size. */
final class Lobby {
    private static final List<String> SIDES = List.of("Left team", "Right team");
    private static final List<String> SIZES = IntStream.rangeClosed(0, World.MAX_PODS)
            .mapToObj(size -> size == 0 ? "As suits both" : Integer.toString(size))
            .toList();

    private final Bots bots;
    private final Human human;
    final String[] ids = {"", ""};
    final Card[] cards = {Card.EMPTY, Card.EMPTY};
    int pods;
    String problem = "";
    private boolean shown;
    private List<Entrant> installed = List.of();

    /** What is shown of a team. */
    record Card(String name, String detail) {
        static final Card EMPTY = new Card("", "");
    }

    Lobby(Bots bots, Human human) {
        this.bots = bots;
        this.human = human;
    }

    /** A side with no choice yet gets a bot of its own. */
    void choose(List<String> chosen, int podCount) {
        List<Entrant> entrants = entrants();
        for (int side = 0; side < 2; side++) {
            ids[side] = chosen.get(side).isEmpty()
                    ? entrants.get(side % Math.max(1, entrants.size() - 1)).id()
                    : chosen.get(side);
        }
        pods = podCount;
        describe();
    }

    private List<Entrant> entrants() {
        return Stream.concat(bots.all().stream(), Stream.of(human)).toList();
    }

    void refresh() {
        if (!installed.equals(bots.all())) {
            describe();
        }
    }

    private void describe() {
        installed = bots.all();
        for (int side = 0; side < 2; side++) {
            String id = ids[side];
            cards[side] = entrants().stream()
                    .filter(entrant -> entrant.id().equals(id))
                    .findFirst()
                    .map(Lobby::cardOf)
                    .orElse(new Card(id, "Not installed"));
        }
    }

    private static Card cardOf(Entrant entrant) {
        if (entrant instanceof Human) {
            return new Card("You", "The arrow keys steer, and Space shoots");
        }
        try {
            BotInfo info = entrant.info();
            return new Card(
                    info.name().isBlank() ? entrant.id() : info.name(),
                    entrant.id() + " " + info.version() + (info.author().isBlank() ? "" : " by " + info.author())
                            + "   ·   " + info.leastPods() + " to " + Math.min(info.mostPods(), World.MAX_PODS)
                            + " pods");
        } catch (BotException e) {
            return new Card(entrant.id(), "Broken: " + e.getMessage());
        }
    }

    /** Names the widgets, and says whether the player has asked for the kick-off. */
    boolean show(Ui ui) {
        ui.panel("Pod arena", 720);
        for (int side = 0; side < 2; side++) {
            offerTeams(ui, side);
        }
        pods = ui.choice("Pods in a team", SIZES, pods);
        boolean kickOff = ui.button("Kick off");
        if (!shown) {
            ui.focus();
        }
        shown = !kickOff;
        if (!problem.isEmpty()) {
            ui.notice(problem);
        }
        return kickOff;
    }

    private void offerTeams(Ui ui, int side) {
        String chosen = ids[side];
        List<String> choices = Stream.concat(entrants().stream().map(Entrant::id), Stream.of(chosen))
                .filter(id -> id.equals(chosen) || !(id.equals(Human.ID) && ids[1 - side].equals(Human.ID)))
                .distinct()
                .toList();
        // Only the chosen one is shown, so only that bot is asked for its name.
        List<String> names = choices.stream()
                .map(id -> id.equals(chosen) ? cards[side].name() : id)
                .toList();
        ids[side] = choices.get(ui.choice(SIDES.get(side), names, choices.indexOf(chosen)));
        if (!ids[side].equals(chosen)) {
            problem = "";
            describe();
        }
        ui.label(cards[side].detail());
    }
}
