package dev.revolve.storage;

import dev.revolve.api.storage.Options;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options as they are stored. As a {@link TextStore}, a name is {@code PID/NAME}, and a value keeps its type. */
interface OptionStore extends Options, TextStore {
    /** Told of a stored value that has just changed, on the thread that changed it, by whichever road. */
    interface Observer {
        void changed(String name, @Nullable String before, @Nullable String after);
    }

    /** Throws {@link IllegalArgumentException} where {@link #set(String, String, String)} would. */
    void check(String pid, String name, String value);

    /** Those that have been read since they last changed. */
    Set<String> pidsInUse();

    /** Only the first call does anything. Changes through {@link TextStore#set} are not told. */
    void observe(Observer observer);
}
