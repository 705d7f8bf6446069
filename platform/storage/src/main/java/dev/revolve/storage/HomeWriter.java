package dev.revolve.storage;

import dev.revolve.api.scene.State;
import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts one author's writes into the player's own data, or aside, as the author's standing demands. */
final class HomeWriter {
    private final PlayersHome home;
    private final Author author;

    HomeWriter(PlayersHome home, Author author) {
        this.home = home;
        this.author = author;
    }

    /** An empty state deletes the slot. */
    void writeSlot(String bundleName, String slot, Optional<State> state) throws IOException {
        BundleData data = home.use(bundleName);
        if (!bundleName.equals(author.name)) {
            synchronized (home.settingsLock) {
                if (author.standing instanceof Author.Undone(SetAside aside)) {
                    aside.write(data, slot, state);
                    return;
                }
                log().ifPresent(log -> log.note(
                        PlayersHome.slotKey(bundleName, slot),
                        PlayersHome.textOf(data.saves.read(slot, Integer.MAX_VALUE)),
                        PlayersHome.textOf(state)));
                write(data, slot, state);
            }
            return;
        }
        synchronized (data) {
            switch (author.standing) {
                case Author.Undone(SetAside aside) -> aside.write(data, slot, state);
                case Author.Replaced(String label) -> writeLate(data, label, slot, state);
                case Author.Arriving(Optional<KeptCopy> checkpoint, List<KeptCopy> _)
                when checkpoint.isPresent() ->
                    data.savesIn(checkpoint.get().files).change(slot, state);
                default -> write(data, slot, state);
            }
        }
    }

    private static void write(BundleData data, String slot, Optional<State> state) throws IOException {
        synchronized (data) {
            data.beforeWrite();
            data.saves.change(slot, state);
        }
    }

    /** It is part of what the old version left. The new one gets it too, unless that has written the slot itself. */
    private void writeLate(BundleData data, String label, String slot, Optional<State> state) throws IOException {
        data.beforeWrite();
        KeptCopy checkpoint = data.checkpoint(label).orElse(null);
        if (checkpoint == null) {
            author.refused.write(data, slot, state);
            return;
        }
        SaveFolder left = data.savesIn(checkpoint.files);
        if (left.holdsTheSame(slot, data.saves)) {
            data.saves.change(slot, state);
        } else if (checkpoint.about().role() == KeptCopy.Role.CHECKPOINT) {
            // It is now the only copy of something, so it must never be pruned.
            KeptCopy.About was = checkpoint.about();
            checkpoint.describe(
                    new KeptCopy.About(KeptCopy.Role.SET_ASIDE, was.version(), was.reason(), label, was.probationOf()));
        }
        left.change(slot, state);
    }

    /** Changes a setting or a shared value, unless the author has been undone. The caller holds the settings' lock. */
    boolean mayChange(String key, @Nullable String before, @Nullable String after) {
        if (author.standing instanceof Author.Undone) {
            return false;
        }
        if (!Objects.equals(before, after)) {
            log().ifPresent(log -> log.note(key, before, after));
        }
        return true;
    }

    /** The log of the author's probation, if that is not over. */
    Optional<UndoLog> log() {
        try {
            return author.standing instanceof Author.Current
                    ? home.of(author.name).probation().map(home::logOf)
                    : Optional.empty();
        } catch (IOException e) {
            throw UserException.cannot("keep the data of " + author.name + " for a rollback", e);
        }
    }
}
