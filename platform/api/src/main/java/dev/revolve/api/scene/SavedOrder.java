package dev.revolve.api.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The order of a sorted set, map or queue. A comparator is code, so only those of the JDK can be saved. Only ever appended to. */
enum SavedOrder {
    OWN(null),
    NATURAL(null),
    REVERSE(Collections.reverseOrder()),
    CASE_INSENSITIVE(String.CASE_INSENSITIVE_ORDER);

    @SuppressWarnings("ImmutableEnumChecker") // The JDK's comparators have no state.
    final @Nullable Comparator<?> comparator;

    SavedOrder(@Nullable Comparator<?> comparator) {
        this.comparator = comparator;
    }

    static SavedOrder of(@Nullable Comparator<?> comparator) {
        if (comparator == null || comparator.equals(Comparator.naturalOrder())) {
            return NATURAL;
        }
        return Arrays.stream(values())
                .filter(order -> comparator.equals(order.comparator))
                .findFirst()
                .orElse(OWN);
    }
}
