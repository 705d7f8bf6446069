package dev.revolve.spi.adapter;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.spi.nativecode.NativeManifest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.PrototypeServiceFactory;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.util.tracker.BundleTracker;

/** Registers the scenes that active bundles describe in their manifests, each through its bundle's own context. */
public abstract class SceneTracker extends BundleTracker<List<ServiceRegistration<?>>> {
    /** It begins with {@link #open}. */
    protected SceneTracker(BundleContext context) {
        super(context, Bundle.ACTIVE, null);
    }

    /** Whether the bundle's scenes are this adapter's. */
    protected abstract boolean accepts(Bundle bundle);

    /**
     * Returns what makes the instances of a scene.
     *
     * @param properties those of its service, which can still be changed
     * @param registrations takes other services, which are to go with the scene
     */
    protected abstract Supplier<Scene> offer(
            Bundle bundle, Map<String, Object> properties, Consumer<ServiceRegistration<?>> registrations);

    @Override
    public final @Nullable List<ServiceRegistration<?>> addingBundle(Bundle bundle, @Nullable BundleEvent event) {
        if (!accepts(bundle)) {
            return null;
        }
        List<ServiceRegistration<?>> registrations = new ArrayList<>();
        for (BundleCapability scene :
                bundle.adapt(BundleWiring.class).getCapabilities(NativeManifest.SCENE_NAMESPACE)) {
            Map<String, Object> properties = new HashMap<>();
            scene.getAttributes().forEach((name, value) -> properties.put(SceneInfo.PREFIX_ + name, unescaped(value)));
            Factory factory = new Factory(offer(bundle, properties, registrations::add));
            registrations.add(bundle.getBundleContext()
                    .registerService(Scene.class, factory, FrameworkUtil.asDictionary(properties)));
        }
        return registrations;
    }

    @Override
    public final void removedBundle(
            Bundle bundle, @Nullable BundleEvent event, List<ServiceRegistration<?>> registrations) {
        registrations.forEach(ServiceRegistration::unregister);
    }

    /** Felix leaves a quoted attribute's backslashes in it. */
    private static Object unescaped(Object value) {
        return value instanceof String text ? text.replaceAll("\\\\([\"\\\\])", "$1") : value;
    }

    private record Factory(Supplier<Scene> instances) implements PrototypeServiceFactory<Scene> {
        @Override
        public Scene getService(Bundle user, ServiceRegistration<Scene> registration) {
            return instances.get();
        }

        @Override
        public void ungetService(Bundle user, ServiceRegistration<Scene> registration, Scene scene) {}
    }
}
