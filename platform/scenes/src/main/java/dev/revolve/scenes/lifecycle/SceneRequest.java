package dev.revolve.scenes.lifecycle;

import dev.revolve.api.scene.Values;
import dev.revolve.scenes.catalog.SceneType;

/**
 * What an instance is made for.
 *
 * @param place names its place on the stack, and is higher for a later one
 * @param trial whether a deploy only tries it, so that it will never be shown
 */
public record SceneRequest(SceneType type, Values arguments, long seed, long place, boolean trial) {}
