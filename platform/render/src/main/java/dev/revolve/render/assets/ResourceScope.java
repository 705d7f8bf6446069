package dev.revolve.render.assets;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** What one owner holds, and which of it came from files. Files are read outside its lock, so several load at once. */
public final class ResourceScope {
    /**
     * A resource, and how to free it.
     *
     * @param reload takes a file that has changed, and says what that came to
     */
    record Held<T>(T value, LongSupplier bytes, Runnable release, Function<String, Reload> reload) {
        Held(T value, LongSupplier bytes, Runnable release) {
            this(value, bytes, release, _ -> Reload.NOT_LOADED);
        }
    }

    /** From the best to the worst. */
    public enum Reload {
        NOT_LOADED,
        DONE,
        IMPOSSIBLE
    }

    private final IdentityHashMap<Object, Held<?>> held = new IdentityHashMap<>();
    private final Map<String, Object> byKey = new HashMap<>();
    private boolean closed;

    synchronized <T> T keep(Held<T> resource) {
        if (closed) {
            resource.release().run();
            throw new IllegalStateException("these assets were freed when their scene or bundle ended");
        }
        held.put(resource.value(), resource);
        return resource.value();
    }

    /** What it has under that key, or else what it makes now. */
    <T> T keepOnce(String key, Class<T> type, Supplier<Held<T>> make) {
        synchronized (this) {
            Object known = byKey.get(key);
            if (known != null && held.containsKey(known)) {
                return type.cast(known);
            }
        }
        Held<T> made = make.get();
        synchronized (this) {
            Object rival = byKey.get(key);
            if (rival != null && held.containsKey(rival)) {
                made.release().run();
                return type.cast(rival);
            }
            byKey.put(key, keep(made));
            return made.value();
        }
    }

    synchronized void drop(Object value) {
        Held<?> resource = held.remove(value);
        if (resource != null) {
            resource.release().run();
        }
    }

    /** Changes a resource, which must not have been freed. */
    synchronized void checkHeld(Object value) {
        if (!held.containsKey(value)) {
            throw new IllegalStateException("the texture was closed");
        }
    }

    synchronized List<Held<?>> all() {
        return List.copyOf(held.values());
    }

    synchronized Reload reload(String path) {
        return all().stream()
                .map(each -> each.reload().apply(path))
                .max(Comparator.naturalOrder())
                .orElse(Reload.NOT_LOADED);
    }

    synchronized void close() {
        closed = true;
        held.values().forEach(each -> each.release().run());
        held.clear();
        byKey.clear();
    }
}
