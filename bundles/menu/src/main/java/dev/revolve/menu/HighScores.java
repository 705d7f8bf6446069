package dev.revolve.menu;

import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.SceneDescription;
import dev.revolve.api.storage.SaveException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The best scores of each level, kept in a save. A level reports one as the shared value {@code score.ID}. */
final class HighScores {
    private static final String SLOT = "high scores";
    private static final int KEPT = 5;

    private record Table(Map<String, List<Long>> best) {}

    private final SceneContext game;
    private Map<String, List<Long>> best = Map.of();

    HighScores(SceneContext game) {
        this.game = game;
        collect();
    }

    /** From the highest down. */
    List<Long> of(String id) {
        return best.getOrDefault(id, List.of());
    }

    /** Moves the scores that levels have reported into the save. */
    void collect() {
        best = game.saves().read(SLOT, new Table(new HashMap<>())).best();
        List<String> reported = game.scenes().stream()
                .map(SceneDescription::id)
                .filter(id -> game.shared().getString("score." + id, "").matches("-?\\d{1,18}"))
                .toList();
        for (String id : reported) {
            best.put(
                    id,
                    Stream.concat(of(id).stream(), Stream.of(game.shared().getLong("score." + id, 0)))
                            .distinct()
                            .sorted(Comparator.reverseOrder())
                            .limit(KEPT)
                            .toList());
        }
        try {
            if (!reported.isEmpty()) {
                game.saves().write(SLOT, new Table(best));
                reported.forEach(id -> game.shared().putText("score." + id, null));
            }
        } catch (SaveException e) {
            // They stay among the shared values, for the next try.
            game.log(String.valueOf(e.getMessage()));
        }
    }
}
