package dev.revolve.modules;

import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.modules.libretro.Cores;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.fault.LeakSource;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.spi.stage.SceneProperties;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.bundle.Capability;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.PrototypeServiceFactory;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.util.tracker.BundleTracker;

/** Registers the scenes that a native bundle describes, through that bundle's own context. Its author writes no Java. */
@Component(immediate = true)
@Capability(namespace = "osgi.extender", name = NativeManifest.EXTENDER, version = NativeManifest.EXTENDER_VERSION)
public final class NativeExtender implements LeakSource {
    /** The first spare waits for the first frames. */
    private static final long FIRST_SPARE_MILLIS = 150;

    private final Bundle own;
    private final Launch launch;
    private final Guests guests;
    private final Cores cores;
    private final BundleTracker<List<ServiceRegistration<?>>> tracker;

    @Activate
    public NativeExtender(
            BundleContext context,
            @Reference Launch launch,
            @Reference FelixAccess felix,
            @Reference Faults faults,
            @Reference CrashMarks marks) {
        this.launch = launch;
        own = context.getBundle();
        guests = new Guests(own, launch, felix, faults, marks);
        cores = new Cores(own, launch, felix, faults, marks);

        tracker = new BundleTracker<>(context, Bundle.ACTIVE, null) {
            @Override
            public @Nullable List<ServiceRegistration<?>> addingBundle(Bundle bundle, @Nullable BundleEvent event) {
                return isExtended(bundle) ? register(bundle) : null;
            }

            @Override
            public void removedBundle(Bundle bundle, @Nullable BundleEvent event, List<ServiceRegistration<?>> scenes) {
                scenes.forEach(ServiceRegistration::unregister);
            }
        };
        tracker.open();
    }

    @Deactivate
    void close() {

        tracker.close();
        guests.close();
        cores.close();
    }

    private boolean isExtended(Bundle bundle) {
        return bundle.adapt(BundleWiring.class).getRequiredWires("osgi.extender").stream()
                .anyMatch(wire -> wire.getProvider().getBundle().equals(own));
    }

    private List<ServiceRegistration<?>> register(Bundle bundle) {
        List<ServiceRegistration<?>> scenes = new ArrayList<>();
        for (BundleCapability scene :
                bundle.adapt(BundleWiring.class).getCapabilities(NativeManifest.SCENE_NAMESPACE)) {
            Map<String, Object> properties = new HashMap<>();
            scene.getAttributes().forEach((name, value) -> properties.put(SceneInfo.PREFIX_ + name, unescaped(value)));
            Factory factory = new Factory(
                    Cores.isCore(bundle) ? cores.offer(bundle, properties, scenes::add) : nativeScenes(bundle, scene));
            scenes.add(bundle.getBundleContext()
                    .registerService(Scene.class, factory, FrameworkUtil.asDictionary(properties)));
        }
        // A headless game's time stands still while a child starts, and it may never need one.
        if (!launch.settings().headless()) {
            var _ = launch.ready().thenRun(() -> guests.prepareSpare(Duration.ofMillis(FIRST_SPARE_MILLIS)));
        }
        return scenes;
    }

    /** Felix leaves a quoted attribute's backslashes in it. */
    private static Object unescaped(Object value) {
        return value instanceof String text ? text.replaceAll("\\\\([\"\\\\])", "$1") : value;
    }

    private Supplier<Scene> nativeScenes(Bundle owner, BundleCapability scene) {
        String id = String.valueOf(scene.getAttributes().get("id"));
        boolean direct =
                Boolean.parseBoolean(String.valueOf(scene.getAttributes().get(SceneProperties.DIRECT)));
        return () -> direct
                ? new NativeDirectScene(owner, id, guests)
                : new NativeScene(owner, id, guests, Guests.wantsInProcess(owner));
    }

    private record Factory(Supplier<Scene> instances) implements PrototypeServiceFactory<Scene> {
        @Override
        public Scene getService(Bundle user, ServiceRegistration<Scene> registration) {
            return instances.get();
        }

        @Override
        public void ungetService(Bundle user, ServiceRegistration<Scene> registration, Scene scene) {}
    }

    @Override
    public List<Leak> leaks() {
        return guests.leaks();
    }
}
