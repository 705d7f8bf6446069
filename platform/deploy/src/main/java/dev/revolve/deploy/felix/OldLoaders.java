package dev.revolve.deploy.felix;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.Leak;
import dev.revolve.spi.support.Throwables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleReference;
import org.osgi.framework.wiring.BundleWiring;

/** Finds the class loaders of old versions that are still in memory, and the threads that belong to them. */
public final class OldLoaders {
    private static final RetainedKey<Map<ClassLoader, String>> LOADERS = RetainedKey.of(OldLoaders.class, "loaders");
    private final Map<ClassLoader, String> loaders;

    public OldLoaders(Launch launch) {
        loaders = launch.retained().get(LOADERS, () -> Collections.synchronizedMap(new WeakHashMap<>()));
    }

    public void remember(Bundle bundle) {
        ClassLoader loader = loaderOf(bundle);
        if (loader != null) {
            loaders.put(loader, "version " + bundle.getVersion() + ", bundle " + bundle.getBundleId());
        }
    }

    public List<Leak> leaks(Predicate<Bundle> replaced) {
        Map<ClassLoader, String> known;
        synchronized (loaders) {
            known = new HashMap<>(loaders);
        }
        List<Leak> leaks = new ArrayList<>();
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        known.forEach((loader, version) -> {
            Bundle bundle = ((BundleReference) loader).getBundle();
            if (replaced.test(bundle) || !loader.equals(loaderOf(bundle))) {
                leaks.add(new Leak("class loader", Fault.nameOf(bundle), version));
                threads.stream()
                        .filter(thread -> belongsTo(thread, loader))
                        .forEach(thread -> leaks.add(new Leak(
                                "thread",
                                Fault.nameOf(bundle),
                                "'" + thread.getName() + "'" + Throwables.place(thread.getStackTrace()) + " of "
                                        + version)));
            }
        });
        return leaks;
    }

    private static boolean belongsTo(Thread thread, ClassLoader loader) {
        return loader.equals(thread.getContextClassLoader())
                || loader.equals(thread.getClass().getClassLoader());
    }

    public static @Nullable ClassLoader loaderOf(Bundle bundle) {
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        return wiring == null ? null : wiring.getClassLoader();
    }
}
