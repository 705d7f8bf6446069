package dev.revolve.launcher.spi;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * What a class of the platform leaves for its own next version, when its bundle is updated while the game runs. Two
 * bundles never speak through it: that is what services are for. Safe on any thread.
 */
@SuppressWarnings("unchecked") // Only a value of its key's type is ever put in.
public final class RetainedState {
    private final Map<RetainedKey<?>, Object> values = new ConcurrentHashMap<>();

    /** The value, which is made at the first call of this run. */
    public <T> T get(RetainedKey<T> key, Supplier<T> first) {
        return (T) values.computeIfAbsent(key, _ -> first.get());
    }

    public <T> Optional<T> find(RetainedKey<T> key) {
        return Optional.ofNullable((T) values.get(key));
    }

    public <T> void put(RetainedKey<T> key, T value) {
        values.put(key, value);
    }

    public <T> Optional<T> remove(RetainedKey<T> key) {
        return Optional.ofNullable((T) values.remove(key));
    }
}
