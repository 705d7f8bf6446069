package dev.revolve.launcher.guard;

import dev.revolve.launcher.spi.ContentGuard;
import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.Registration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.hooks.weaving.WeavingHook;
import org.osgi.framework.hooks.weaving.WovenClass;

/** The {@link ContentGuard} service. It is the launcher's, so that it holds whichever bundles stop. */
public final class WeavingGuard implements ContentGuard {
    private final BundleContext system;
    private final ContentBundles content;
    private final ThreadStopper stopper = new ThreadStopper();
    private final List<BiConsumer<Bundle, ExitRequest>> exitListeners = new CopyOnWriteArrayList<>();
    private boolean weaving;

    public WeavingGuard(BundleContext system, ContentBundles content) {
        this.system = system;
        this.content = content;
        system.addBundleListener((SynchronousBundleListener) this::bundleChanged);
    }

    /** A hook slows the loading of every class, so there is none until a bundle needs it. */
    private void bundleChanged(BundleEvent event) {
        boolean arrived = event.getType() == BundleEvent.INSTALLED || event.getType() == BundleEvent.UPDATED;
        if (arrived && content.needsWeaving(event.getBundle())) {
            beginWeaving();
        }
    }

    private synchronized void beginWeaving() {
        if (!weaving) {
            weaving = true;
            WovenCalls.onExit(this::tell);
            system.registerService(WeavingHook.class, this::weave, null);
        }
    }

    private void weave(WovenClass type) {
        try {
            if (content.needsWeaving(type.getBundleWiring().getBundle())) {
                ClassWeaver.weave(type.getBytes()).ifPresent(type::setBytes);
            }
        } catch (StackOverflowError | OutOfMemoryError e) {
            // Felix would never call a hook again that has thrown.
        }
    }

    private void tell(ExitRequest request) {
        content.caller().ifPresent(bundle -> exitListeners.forEach(listener -> listener.accept(bundle, request)));
    }

    @Override
    public Registration onExit(BiConsumer<Bundle, ExitRequest> listener) {
        exitListeners.add(listener);
        return () -> exitListeners.remove(listener);
    }

    @Override
    public void stop(Thread thread) {
        Registration _ = stopper.stop(thread);
    }
}
