package dev.revolve.modules.tables;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns the numbers that a module passes into what they stand for, or fails its call. */
final class Lookups {
    private Lookups() {}

    /** One of the choices, by its index. */
    static <T> T choice(List<T> choices, int index, String kind) {
        if (index < 0 || index >= choices.size()) {
            throw new IllegalArgumentException(
                    "there is no " + kind + " " + index + "; they are from 0 to " + (choices.size() - 1));
        }
        return choices.get(index);
    }

    static <T> T choice(Class<T> enumeration, int index) {
        return choice(
                List.of(requireNonNull(enumeration.getEnumConstants())),
                index,
                enumeration.getSimpleName().toLowerCase(Locale.ROOT));
    }

    static <T> T known(@Nullable T resource, String kind) {
        if (resource == null) {
            throw new IllegalArgumentException("the scene did not create that " + kind + ", or has freed it");
        }
        return resource;
    }
}
