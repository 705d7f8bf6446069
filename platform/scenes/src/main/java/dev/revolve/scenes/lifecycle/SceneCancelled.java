package dev.revolve.scenes.lifecycle;

import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.spi.fault.FaultException;

/** What a request to an instance fails with if that was stopped first. It is nobody's fault. */
public final class SceneCancelled extends FaultException {
    public SceneCancelled(SceneType type) {
        super(type.failure("its bundle stopped", "Start the bundle again.", null)
                .fault());
    }
}
