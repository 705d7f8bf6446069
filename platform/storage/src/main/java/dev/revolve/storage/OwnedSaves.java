package dev.revolve.storage;

import dev.revolve.api.scene.State;
import dev.revolve.api.storage.Saves;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One owner's saves. It reads its own writes even while they are held back. */
final class OwnedSaves implements Saves {
    private final Supplier<SaveFolder> folder;
    private final Consumer<Runnable> whenLive;

    /** Empty for a slot that is to be deleted. */
    private final Map<String, Optional<State>> pending = new ConcurrentHashMap<>();

    OwnedSaves(Supplier<SaveFolder> folder, Consumer<Runnable> whenLive) {
        this.folder = folder;
        this.whenLive = whenLive;
    }

    @Override
    public List<String> slots() {
        return Stream.concat(folder.get().slots().stream(), pending.keySet().stream())
                .filter(slot ->
                        pending.getOrDefault(slot, Optional.of(State.NONE)).isPresent())
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public void write(String slot, State state) {
        change(slot, Optional.of(state));
    }

    @Override
    public void delete(String slot) {
        change(slot, Optional.empty());
    }

    private void change(String slot, Optional<State> state) {
        SaveFolder.stemOf(slot);
        pending.put(slot, state);
        whenLive.accept(() -> {
            try {
                state.ifPresentOrElse(
                        saved -> folder.get().write(slot, saved),
                        () -> folder.get().delete(slot));
            } finally {
                pending.remove(slot, state);
            }
        });
    }

    @Override
    public Optional<State> read(String slot, int newestVersion) {
        Optional<State> own = pending.get(slot);
        return own != null && own.map(state -> state.version() <= newestVersion).orElse(true)
                ? own
                : folder.get().read(slot, newestVersion);
    }
}
