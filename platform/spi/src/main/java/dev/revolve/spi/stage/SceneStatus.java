package dev.revolve.spi.stage;

import dev.revolve.api.scene.SceneDescription;
import dev.revolve.spi.fault.Fault;
import org.jspecify.annotations.Nullable;

/** An installed scene and its last fault, which a new version clears. */
public record SceneStatus(
        SceneDescription scene,
        long bundleId,
        String version,
        boolean onStack,
        @Nullable Fault fault) {}
