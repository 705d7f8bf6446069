package dev.revolve.scenes.stack;

import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.spi.stage.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * An instance that has loaded and drawn off the screen, with what it would take to make it again.
 *
 * @param input what it took one step with, or null if it took none
 */
record Candidate(
        Slot slot,
        SceneInstance instance,
        Snapshot snapshot,
        @Nullable InputQueue input) {}
