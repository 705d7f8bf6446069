package dev.revolve.storage;

import dev.revolve.api.scene.State;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Where the writes go that must not reach the player's data: a kept copy of each bundle's saves, made at the first. */
final class SetAside {
    private final KeptCopy.About about;
    private final Map<String, KeptCopy> copies = new ConcurrentHashMap<>();

    SetAside(KeptCopy.About about) {
        this.about = about;
    }

    void continueIn(String bundleName, KeptCopy copy) {
        copies.put(bundleName, copy);
    }

    Optional<KeptCopy> copyOf(String bundleName) {
        return Optional.ofNullable(copies.get(bundleName));
    }

    void write(BundleData data, String slot, Optional<State> state) throws IOException {
        synchronized (data) {
            KeptCopy copy = copies.get(data.name);
            if (copy == null || !data.copies().contains(copy)) {
                data.prune(label -> !label.isEmpty());
                copy = data.keepNow(about);
                copies.put(data.name, copy);
            }
            data.savesIn(copy.files).change(slot, state);
            if (copy.about().role() == KeptCopy.Role.WAITING
                    && copy.changed().slots().add(SaveFolder.fileOf(slot))) {
                copy.describe(copy.about());
            }
        }
    }
}
