package dev.revolve.scenes.host;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Scene;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.support.ComponentProblems;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceObjects;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** Gets a scene's object from its service, and gives it back. For the scene's thread. */
final class SceneObject {
    private final BundleContext context;
    private final ServiceComponentRuntime components;
    private final SceneType type;
    private @Nullable ServiceObjects<Scene> service;

    SceneObject(BundleContext context, ServiceComponentRuntime components, SceneType type) {
        this.context = context;
        this.components = components;
        this.type = type;
    }

    Scene activate() {
        BundleWiring wiring = type.bundle.adapt(BundleWiring.class);
        if (wiring != null) {
            // Libraries find the bundle's resources through it, and it marks the threads that the scene starts.
            Thread.currentThread().setContextClassLoader(wiring.getClassLoader());
        }
        service = context.getServiceObjects(type.reference);
        Scene scene = service == null ? null : service.getService();
        if (scene == null) {
            throw new FaultException(ComponentProblems.failedActivation(components, type.bundle)
                    .orElseGet(() ->
                            Fault.of(type.bundle, "the scene's service gave no instance", "See the log in the home.")));
        }
        return scene;
    }

    void release(Scene scene) {
        try {
            requireNonNull(service).ungetService(scene);
        } catch (IllegalArgumentException | IllegalStateException e) {
            // Its service has gone, and Felix has released it already.
        }
        service = null;
    }
}
