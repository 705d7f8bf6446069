package dev.revolve.modules.library;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.spi.guest.SharedLibrary;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** The open loads of each library, by the system's handle of it. The counts outlive this bundle's version. */
final class LoadCounts {
    private static final RetainedKey<ConcurrentMap<Long, Integer>> COUNTS = RetainedKey.of(LoadCounts.class, "loads");
    private final ConcurrentMap<Long, Integer> counts;

    /** A library's hook. The flag says whether this is the first load, or the last unload. */
    interface Hook {
        void call(boolean only);
    }

    LoadCounts(Launch launch) {
        counts = launch.retained().get(COUNTS, ConcurrentHashMap::new);
    }

    int of(SharedLibrary library) {
        return counts.getOrDefault(library.identity(), 0);
    }

    /** A load whose hook throws is not counted. */
    void add(SharedLibrary library, Hook hook) {
        counts.compute(library.identity(), (_, count) -> {
            hook.call(count == null);
            return count == null ? 1 : count + 1;
        });
    }

    void remove(SharedLibrary library, Hook hook) {
        counts.computeIfPresent(library.identity(), (_, count) -> {
            hook.call(count == 1);
            return count == 1 ? null : count - 1;
        });
    }
}
