package dev.revolve.storage;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.scene.Values;
import dev.revolve.spi.data.SettingsKind;
import dev.revolve.spi.fault.Faults;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Where a session's reads and writes go: the player's own data, or a replay's copy. */
abstract sealed class DataHome permits PlayersHome, ReplayHome {
    final Path root;
    final Map<String, String> shared = new ConcurrentHashMap<>();

    private final Map<SettingsKind, SettingsTable> tables = new EnumMap<>(SettingsKind.class);

    DataHome(Path root, Faults faults, Runnable onSettingsChange) {
        this.root = root;
        for (SettingsKind kind : SettingsKind.values()) {
            tables.put(
                    kind,
                    new SettingsTable(
                            root.resolve(kind.fileName()),
                            problem -> faults.announce("revolve: " + problem),
                            onSettingsChange));
        }
    }

    final SettingsTable settings(SettingsKind kind) {
        return requireNonNull(tables.get(kind));
    }

    final void setShared(Map<String, String> values) {
        shared.keySet().retainAll(values.keySet());
        shared.putAll(values);
    }

    /** A bundle's saves, to read. */
    abstract SaveFolder saves(String bundleName);

    /** The folder for what a bundle's foreign code writes by itself. */
    abstract Path ownFolder(String bundleName) throws IOException;

    abstract Values options(String pid);

    abstract void setOption(String pid, String name, String value);
}
