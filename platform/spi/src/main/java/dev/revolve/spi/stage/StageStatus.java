package dev.revolve.spi.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is playing.
 *
 * @param scene the id of the scene on the screen, or null while the built-in screen shows
 * @param stack scene ids, bottom first
 * @param frame the frames presented
 * @param sceneFrames those of them for which a scene had a new picture ready
 * @param pauseNanos how long the game stood still in the last hand-over
 */
public record StageStatus(@Nullable String scene, List<String> stack, long frame, long sceneFrames, long pauseNanos) {}
