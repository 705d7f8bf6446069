package dev.revolve.scenes;

import dev.revolve.api.scene.SharedValues;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One scene's view of the shared values. Until the scene is on the stage, its writes are held back. */
final class SharedView implements SharedValues {
    private final Map<String, String> shared;
    private final Map<String, Optional<String>> heldBack = new HashMap<>();
    private boolean live;

    SharedView(Map<String, String> shared) {
        this.shared = shared;
    }

    @Override
    public synchronized @Nullable String find(String name) {
        Optional<String> own = heldBack.get(name);
        return own != null ? own.orElse(null) : shared.get(name);
    }

    @Override
    public synchronized void putText(String name, @Nullable String text) {
        if (!live) {
            heldBack.put(name, Optional.ofNullable(text));
        } else if (text == null) {
            shared.remove(name);
        } else {
            shared.put(name, text);
        }
    }

    synchronized void goLive() {
        live = true;
        heldBack.forEach((name, text) -> putText(name, text.orElse(null)));
        heldBack.clear();
    }

    synchronized void detach() {
        live = false;
    }
}
