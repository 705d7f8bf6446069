package dev.revolve.arena;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Bots;
import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.World;
import java.util.List;
import java.util.stream.Stream;

/** The choice of two teams and their size. */
final class Lobby {
    static final int START_ROW = 3;

    private final Bots bots;
    private final Human human;
    final String[] ids = {"", ""};
    final Card[] cards = {Card.EMPTY, Card.EMPTY};
    int pods;
    int row = START_ROW;
    String problem = "";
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

    void move(int by) {
        row = Math.floorMod(row + by, START_ROW + 1);
    }

    /** Turns the selected row to its next or previous choice. */
    void turn(int by) {
        problem = "";
        if (row < 2) {
            List<String> choices = entrants().stream()
                    .map(Entrant::id)
                    .filter(id -> !(id.equals(Human.ID) && ids[1 - row].equals(Human.ID)))
                    .toList();
            if (!choices.isEmpty()) {
                ids[row] = choices.get(Math.floorMod(choices.indexOf(ids[row]) + by, choices.size()));
                describe();
            }
        } else if (row < START_ROW) {
            pods = Math.floorMod(pods + by, World.MAX_PODS + 1);
        }
    }
}
