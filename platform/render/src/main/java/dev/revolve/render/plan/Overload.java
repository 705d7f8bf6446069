package dev.revolve.render.plan;

import dev.revolve.render.resource.Owner;
import dev.revolve.spi.stage.SceneFailure;

/** A frame that can't be drawn, and the owner that asked most of it. */
public record Overload(Owner owner, SceneFailure failure) {}
