package dev.revolve.launcher.guard;

import java.lang.StackWalker.Option;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleReference;

/** Tells content from the platform. */
public final class ContentBundles {
    private final Set<String> platformNames = ConcurrentHashMap.newKeySet();
    private final Predicate<Bundle> shipped;
    private volatile boolean platformKnown;

    /** @param shipped whether a bundle is read from the installation */
    public ContentBundles(Predicate<Bundle> shipped) {
        this.shipped = shipped;
    }

    /** The platform is known by its names, so that its bundles stay part of it when they are deployed again. */
    public void setPlatform(Bundle[] bundles) {
        for (Bundle bundle : bundles) {
            platformNames.add(bundle.getSymbolicName());
        }
        platformKnown = true;
    }

    boolean isContent(Bundle bundle) {
        return platformKnown && !platformNames.contains(String.valueOf(bundle.getSymbolicName()));
    }

    /** Revolve's own content never exits, and weaving it would slow every start. */
    boolean needsWeaving(Bundle bundle) {
        return isContent(bundle)
                && !(String.valueOf(bundle.getSymbolicName()).startsWith("dev.revolve.") && shipped.test(bundle));
    }

    /** The content whose code is innermost on this thread. A method reference has only a hidden frame. */
    Optional<Bundle> caller() {
        return StackWalker.getInstance(Set.of(Option.RETAIN_CLASS_REFERENCE, Option.SHOW_HIDDEN_FRAMES))
                .walk(frames -> frames.flatMap(frame -> ownerOf(frame.getDeclaringClass()).stream())
                        .findFirst());
    }

    /** A bundle also owns what its own class loaders define. */
    Optional<Bundle> ownerOf(Class<?> type) {
        for (ClassLoader loader = type.getClassLoader(); loader != null; loader = loader.getParent()) {
            if (loader instanceof BundleReference reference) {
                return Optional.of(reference.getBundle()).filter(this::isContent);
            }
        }
        return Optional.empty();
    }
}
