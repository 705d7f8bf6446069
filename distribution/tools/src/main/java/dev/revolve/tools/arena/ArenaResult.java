package dev.revolve.tools.arena;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** How one match ended. The sides are 0, the left, and 1. */
public record ArenaResult(List<ArenaTeam> teams, long seed, Map<String, String> outcome) {
    static final List<String> SIDES = List.of("left", "right");
    private static final double TICKS_PER_SECOND = 60;

    int goals(int side) {
        return Integer.parseInt(outcome.getOrDefault(SIDES.get(side) + ".score", "0"));
    }

    /** Why the side forfeited, or empty. */
    String forfeit(int side) {
        return outcome.getOrDefault(SIDES.get(side) + ".forfeit", "");
    }

    boolean won(int side) {
        return SIDES.get(side).equals(outcome.get("winner"));
    }

    String label(int side) {
        return teams.get(side).label();
    }

    public void print(Consumer<String> out) {
        out.accept("Seed " + seed);
        Pattern.compile("-?\\d+")
                .matcher(outcome.getOrDefault("goals", ""))
                .results()
                .forEach(goal -> {
                    int tick = Integer.parseInt(goal.group());
                    out.accept(String.format(
                            Locale.ROOT,
                            "%7.2f s  goal for %s",
                            Math.abs(tick) / TICKS_PER_SECOND,
                            label(tick > 0 ? 0 : 1)));
                });
        for (int side = 0; side < 2; side++) {
            if (!forfeit(side).isEmpty()) {
                out.accept(label(side) + " has forfeited: " + forfeit(side) + ".");
            }
        }
        out.accept(label(0) + " " + goals(0) + " : " + goals(1) + " " + label(1));
        if (!Boolean.parseBoolean(outcome.get("finished"))) {
            out.accept("The match was stopped.");
        } else if (won(0) || won(1)) {
            out.accept(label(won(0) ? 0 : 1) + " wins.");
        } else {
            out.accept(forfeit(0).isEmpty() ? "A draw." : "Nobody wins.");
        }
    }
}
