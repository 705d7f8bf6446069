package dev.revolve.diagnostics.heap;

import dev.revolve.launcher.spi.ContentCode;
import dev.revolve.launcher.support.Threads;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleReference;

/** Measures what each bundle of content holds: through its scenes, its services, its static fields and its threads. */
final class Census {
    private static final int MOST_FRAMEWORK_OBJECTS = 200_000;

    /** @param allocated what the threads that it has started have ever allocated, since their variables can't be seen */
    record Holding(long bytes, boolean whole, long allocated) {}

    private final ContentCode content;
    private final ObjectFields fields = new ObjectFields();
    private final Map<Class<?>, Optional<Bundle>> owners = new HashMap<>();
    private final Map<Bundle, List<Object>> roots = new HashMap<>();
    private final Set<Object> instances = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<Bundle, Long> allocated = new HashMap<>();

    private Census(ContentCode content) {
        this.content = content;
    }

    static Map<Bundle, Holding> take(Bundle framework, ContentCode content, Function<Bundle, List<Object>> scenes) {
        Census census = new Census(content);
        census.findInstances(framework);
        for (Bundle bundle : framework.getBundleContext().getBundles()) {
            if (content.isContent(bundle)) {
                scenes.apply(bundle).forEach(scene -> census.addInstance(bundle, scene));
            }
        }
        for (Class<?> type : content.classes()) {
            census.ownerOf(type)
                    .ifPresent(bundle -> ObjectFields.forEachStatic(type, value -> {
                        if (!census.isForeign(value)) {
                            census.rootsOf(bundle).add(value);
                        }
                    }));
        }
        Thread.getAllStackTraces().keySet().forEach(census::addThread);
        Map<Bundle, Holding> holdings = new HashMap<>();
        census.roots.forEach((bundle, roots) -> {
            HeapEstimate.Size size = HeapEstimate.of(roots, census.fields, census::isForeign);
            holdings.put(bundle, new Holding(size.bytes(), size.whole(), census.allocated.getOrDefault(bundle, 0L)));
        });
        return holdings;
    }

    private List<Object> rootsOf(Bundle bundle) {
        return roots.computeIfAbsent(bundle, _ -> new ArrayList<>());
    }

    private Optional<Bundle> ownerOf(Class<?> type) {
        return owners.computeIfAbsent(type, content::ownerOf);
    }

    private void addInstance(Bundle bundle, Object instance) {
        instances.add(instance);
        rootsOf(bundle).add(instance);
    }

    private void addThread(Thread thread) {
        content.ownerOf(thread).ifPresent(bundle -> {
            rootsOf(bundle).add(thread);
            if (!Threads.isPlatforms(thread)) {
                var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
                allocated.merge(bundle, Math.max(0, threads.getThreadAllocatedBytes(thread.threadId())), Long::sum);
            }
        });
    }

    /** OSGi has no call that gives a bundle's activator or components, so this looks for them in Felix's own objects. */
    private void findInstances(Bundle framework) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> open = new ArrayDeque<>(List.of(framework));
        for (Object object = open.poll();
                object != null && seen.size() < MOST_FRAMEWORK_OBJECTS;
                object = open.poll()) {
            if (object instanceof Object[] elements) {
                for (Object element : elements) {
                    sort(element, seen, open);
                }
            } else {
                fields.forEachReference(object, next -> sort(next, seen, open));
            }
        }
    }

    private void sort(@Nullable Object object, Set<Object> seen, Deque<Object> open) {
        if (object == null || object instanceof ClassLoader || object instanceof Thread) {
            return;
        }
        String type = object.getClass().getName();
        if (object instanceof Object[] || type.startsWith("java.util.") || type.startsWith("org.apache.felix.")) {
            if (!type.startsWith("java.util.zip.") && !type.startsWith("java.util.jar.") && seen.add(object)) {
                open.add(object);
            }
        } else {
            ownerOf(object.getClass()).ifPresent(bundle -> addInstance(bundle, object));
        }
    }

    /** A service counts for its own bundle, not for its users. Values of the API count for whoever keeps them. */
    private boolean isForeign(Object object) {
        Class<?> type = object.getClass();
        if (object instanceof Class
                || object instanceof ClassLoader
                || object instanceof Module
                || object instanceof Thread
                || object instanceof ThreadGroup
                || instances.contains(object)) {
            return true;
        }
        ClassLoader loader = type.getClassLoader();
        boolean platforms = (loader instanceof BundleReference && ownerOf(type).isEmpty())
                || ClassLoader.getSystemClassLoader().equals(loader);
        return platforms && !type.isArray() && !type.getName().startsWith("dev.revolve.api.");
    }
}
