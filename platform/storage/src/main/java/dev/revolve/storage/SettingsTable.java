package dev.revolve.storage;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.SettingsFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One settings file, and its lines in memory. */
final class SettingsTable implements TextStore {
    private final SettingsFile file;
    private final Consumer<String> problems;
    private final Runnable onChange;
    private volatile @Nullable Map<String, String> values;

    SettingsTable(Path file, Consumer<String> problems, Runnable onChange) {
        this.file = new SettingsFile(file);
        this.problems = problems;
        this.onChange = onChange;
    }

    /** It is the same object until they change. */
    Map<String, String> values() {
        Map<String, String> known = values;
        return known != null ? known : load((_, _) -> {});
    }

    synchronized Map<String, String> load(BiConsumer<String, String> check) {
        Map<String, String> loaded = Collections.unmodifiableMap(file.load(check, problems));
        values = loaded;
        return loaded;
    }

    /** For a file that other code writes too, and whose problems that code reports. */
    synchronized Map<String, String> reload() {
        Map<String, String> loaded = Collections.unmodifiableMap(file.load(_ -> {}));
        values = loaded;
        return loaded;
    }

    /** They hold for this run even if the file can't be written. */
    void replace(Map<String, String> changed) {
        synchronized (this) {
            if (changed.equals(values())) {
                return;
            }
            values = Collections.unmodifiableMap(new TreeMap<>(changed));
            try {
                file.save(changed);
            } catch (UserException e) {
                problems.accept(UserException.describe(e));
            }
        }
        onChange.run();
    }

    @Override
    public @Nullable String get(String name) {
        return values().get(name);
    }

    @Override
    public void set(String name, @Nullable String value) {
        Map<String, String> changed = new TreeMap<>(values());
        changed.compute(name, (_, _) -> value);
        replace(changed);
    }
}
