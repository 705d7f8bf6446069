package dev.revolve.spi.stage;

import dev.revolve.api.scene.State;

/** A scene's own state, with the steps that it had played by then. */
public record Snapshot(State state, long ticks) {
    public static final Snapshot FRESH = new Snapshot(State.NONE, 0);
}
