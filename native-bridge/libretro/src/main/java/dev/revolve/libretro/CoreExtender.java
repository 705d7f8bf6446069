package dev.revolve.libretro;

import dev.revolve.api.scene.Scene;
import dev.revolve.launcher.spi.FelixAccess;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.spi.adapter.GuestLauncher;
import dev.revolve.spi.adapter.SceneTracker;
import dev.revolve.spi.nativecode.NativeManifest;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Registers the scenes of bundles that hold a libretro core. Until there is one, it loads nothing else. */
@Component(
        immediate = true,
        service = {})
public final class CoreExtender {
    private final SceneTracker tracker;
    private @Nullable Cores cores;

    @Activate
    public CoreExtender(
            BundleContext context,
            @Reference Launch launch,
            @Reference FelixAccess felix,
            @Reference GuestLauncher launcher) {
        tracker = new SceneTracker(context) {
            @Override
            protected boolean accepts(Bundle bundle) {
                return bundle.getHeaders("").get(NativeManifest.LIBRETRO) != null;
            }

            @Override
            protected Supplier<Scene> offer(
                    Bundle bundle, Map<String, Object> properties, Consumer<ServiceRegistration<?>> registrations) {
                return cores(() -> new Cores(context.getBundle(), launch, felix, launcher))
                        .offer(bundle, properties, registrations);
            }
        };
        tracker.open();
    }

    private synchronized Cores cores(Supplier<Cores> first) {
        if (cores == null) {
            cores = first.get();
        }
        return cores;
    }

    @Deactivate
    void close() {
        tracker.close();
        synchronized (this) {
            if (cores != null) {
                cores.close();
            }
        }
    }
}
