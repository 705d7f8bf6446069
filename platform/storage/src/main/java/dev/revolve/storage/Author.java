package dev.revolve.storage;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One revision of a bundle, as a writer of the player's data. It holds nothing of the bundle. */
final class Author {
    /** Where a revision is in its life. */
    sealed interface Standing {}

    /** Its transaction is not decided. It reads the copies that the commit will put in place, where there are any. */
    record Arriving(Optional<KeptCopy> checkpoint, List<KeptCopy> returning) implements Standing {}

    record Current() implements Standing {}

    /** A later version has taken over, from the checkpoint with that label. */
    record Replaced(String label) implements Standing {}

    /** It was refused or rolled back, and all that it still writes is set aside. */
    record Undone(SetAside aside) implements Standing {}

    final String name;
    final String version;
    final SetAside refused;

    /** Changed under the lock of its bundle's data. */
    volatile Standing standing = new Current();

    volatile boolean savesOutsideScenes;

    Author(String name, String version) {
        this.name = name;
        this.version = version;
        refused = new SetAside(KeptCopy.About.aside(version, "written by a version that was refused"));
    }

    /** Where it finds a slot, or with null its own folder, if that is not the present data. */
    Optional<KeptCopy> preview(@Nullable String slot) {
        if (!(standing instanceof Arriving(Optional<KeptCopy> checkpoint, List<KeptCopy> returning))) {
            return Optional.empty();
        }
        return checkpoint.or(() -> returning.reversed().stream()
                .filter(copy -> slot == null
                        ? !copy.changed().own().isEmpty()
                        : copy.changed().slots().stream().anyMatch(file -> SaveFolder.holds(file, slot)))
                .findFirst());
    }
}
