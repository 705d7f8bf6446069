package dev.revolve.storage;

import org.jspecify.annotations.Nullable;

/** Named texts that a rollback can put back one by one: a settings file, the options, the shared values. */
interface TextStore {
    @Nullable
    String get(String name);

    /** Null removes it. */
    void set(String name, @Nullable String value);
}
