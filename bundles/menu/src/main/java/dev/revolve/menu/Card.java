package dev.revolve.menu;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.SceneDescription;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the menu shows of a level. */
final class Card {
    final SceneDescription scene;
    final String detail;
    final String badge;

    @Nullable
    Image picture;

    private final List<Long> scores;
    private boolean asked;

    Card(SceneDescription scene, List<Long> scores) {
        this.scene = scene;
        this.scores = scores;
        detail = scene.description().isEmpty() ? scene.bundleName() : scene.description();
        badge = scores.isEmpty() ? "" : "Best " + scores.getFirst();
    }

    /** A level's bad picture must not end the menu. */
    void loadPicture(SceneContext game) {
        if (!asked && !scene.thumbnail().isEmpty()) {
            asked = true;
            try {
                picture = game.assets().image(scene.thumbnail());
            } catch (AssetException e) {
                game.log(String.valueOf(e.getMessage()));
            }
        }
    }

    static String scoreTable(List<Card> cards) {
        String table = cards.stream()
                .filter(card -> !card.scores.isEmpty())
                .map(card -> card.scene.title() + "\n"
                        + card.scores.stream().map(String::valueOf).collect(joining("   ·   ")))
                .collect(joining("\n\n"));
        return table.isEmpty() ? "None yet. Play a level." : table;
    }
}
