package dev.revolve.spi.stage;

import dev.revolve.api.scene.Values;
import java.util.List;
import java.util.Map;

/**
 * The position of the game: where a recording starts, and what one version of the scene manager leaves for the next.
 *
 * @param seed what the seeds of later scenes derive from
 */
public record SavedStage(List<SavedScene> stack, Map<String, String> shared, long seed, long frame) {
    /** A place on the stack. */
    public record SavedScene(String id, Values arguments, long seed, Snapshot snapshot) {}
}
