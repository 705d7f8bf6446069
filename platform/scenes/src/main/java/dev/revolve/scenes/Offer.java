package dev.revolve.scenes;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.SceneProperties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;

/** One scene service of one version of a bundle. */
final class Offer {
    final ServiceReference<Scene> reference;
    final Bundle bundle;
    final SceneProperties scene;
    final Set<SceneRun> runs = ConcurrentHashMap.newKeySet();
    final AtomicLong ticksPlayed = new AtomicLong();
    volatile boolean withdrawn;
    volatile @Nullable Fault fault;

    /** Throws {@link FaultException} if the service is not a proper scene. */
    Offer(ServiceReference<Scene> reference, Bundle bundle) {
        this.reference = reference;
        this.bundle = bundle;
        try {
            scene = SceneProperties.read(Fault.nameOf(bundle), name -> reference.getProperty(SceneInfo.PREFIX_ + name));
        } catch (IllegalArgumentException e) {
            throw new FaultException(Fault.of(
                    bundle, String.valueOf(e.getMessage()), "Describe the scene with @SceneInfo(id = \"...\")."));
        }
        if (!Constants.SCOPE_PROTOTYPE.equals(reference.getProperty(Constants.SERVICE_SCOPE))) {
            throw failure(
                    "the scene is not a prototype service",
                    "Annotate it with @Component(scope = ServiceScope.PROTOTYPE).",
                    null);
        }
    }

    String id() {
        return scene.id();
    }

    FaultException failure(String cause, String remedy, @Nullable Throwable thrown) {
        return new FaultException(new Fault(scene.bundleName(), id(), cause, remedy), thrown);
    }
}
