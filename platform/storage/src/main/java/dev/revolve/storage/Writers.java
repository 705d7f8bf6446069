package dev.revolve.storage;

import dev.revolve.spi.fault.Fault;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleReference;
import org.osgi.framework.wiring.BundleRevision;

/** Finds out whose a call is: the scene's whose thread it is on, or that of the new version that is on its stack. */
final class Writers {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** A revision's session for all that it does outside its scenes.  */
    static final class Entry {
        final Author author;
        volatile Session session;

        /** The author of the revision before it, in a bundle that was updated in place. */
        final @Nullable Author before;

        private final WeakReference<@Nullable BundleRevision> revision;

        private Entry(Session session, @Nullable BundleRevision revision, @Nullable Author before) {
            author = session.author;
            this.session = session;
            this.revision = new WeakReference<>(revision);
            this.before = before;
        }
    }

    private final PlayersHome player;
    private final Map<Bundle, Entry> entries = new WeakHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // There is one of these for a home.
    private final ThreadLocal<@Nullable Session> ofThread = new ThreadLocal<>();

    Writers(PlayersHome player) {
        this.player = player;
    }

    /** That of its present revision, or of its last if it has been uninstalled. */
    Entry of(Bundle bundle) {
        BundleRevision revision = bundle.adapt(BundleRevision.class);
        Author author = new Author(Fault.nameOf(bundle), bundle.getVersion().toString());
        synchronized (entries) {
            Entry known = entries.get(bundle);
            if (known == null || (revision != null && !revision.equals(known.revision.get()))) {
                known = new Entry(
                        new Session(author, player, player, false, true),
                        revision,
                        known == null ? null : known.author);
                entries.put(bundle, known);
            }
            return known;
        }
    }

    void adoptThread(Session session) {
        ofThread.set(session);
    }

    void runAs(Session session, Runnable task) {
        Session before = ofThread.get();
        ofThread.set(session);
        try {
            task.run();
        } finally {
            ofThread.set(before);
        }
    }

    @Nullable
    Session ofThread() {
        return ofThread.get();
    }

    /** The innermost bundle on the stack whose writes can still be taken back, or have been. */
    Optional<Entry> undecidedCaller() {
        List<Bundle> callers = STACK.walk(frames -> frames.flatMap(
                        frame -> frame.getDeclaringClass().getClassLoader() instanceof BundleReference loader
                                ? Stream.of(loader.getBundle())
                                : Stream.empty())
                .distinct()
                .toList());
        return callers.stream()
                .map(this::of)
                .filter(entry -> switch (entry.author.standing) {
                    case Author.Current _ -> player.of(entry.author.name).onProbation();
                    case Author.Replaced _ -> false;
                    default -> true;
                })
                .findFirst();
    }
}
