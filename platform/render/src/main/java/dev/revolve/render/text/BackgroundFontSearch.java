package dev.revolve.render.text;

import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.media.Typeface;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;

/** Finds the system's fonts for the main thread, which can't wait while all of them are read. For that thread. */
final class BackgroundFontSearch {
    /** How long it waits, in all, in each second. */
    private static final long PATIENCE_NANOS = Duration.ofMillis(50).toNanos();

    private static final long SECOND = Duration.ofSeconds(1).toNanos();
    private static final int MOST_REMEMBERED = 1 << 14;

    private final IntFunction<Optional<Typeface>> search;
    private final Runnable onLateFind;
    private final Map<Integer, CompletableFuture<Optional<Typeface>>> searches = new HashMap<>();
    private final ExecutorService worker = Threads.executor("revolve-font-search");

    private long patientSince = System.nanoTime();

    /** @param onLateFind told, on any thread, of a face that came after {@link #find} had given none */
    BackgroundFontSearch(IntFunction<Optional<Typeface>> search, Runnable onLateFind) {
        this.search = search;
        this.onLateFind = onLateFind;
    }

    Optional<Typeface> find(int character) {
        if (searches.size() > MOST_REMEMBERED) {
            searches.clear();
        }
        CompletableFuture<Optional<Typeface>> found = searches.computeIfAbsent(
                character, _ -> CompletableFuture.supplyAsync(() -> search.apply(character), worker));
        long now = System.nanoTime();
        if (now - patientSince > SECOND) {
            patientSince = now;
        }
        try {
            return found.get(patientSince + PATIENCE_NANOS - now, TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            var _ = found.thenAccept(late -> late.ifPresent(_ -> onLateFind.run()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            // The character is drawn as a missing one.
        }
        return Optional.empty();
    }

    void close() {
        worker.shutdownNow();
    }
}
