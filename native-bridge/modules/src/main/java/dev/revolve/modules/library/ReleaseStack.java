package dev.revolve.modules.library;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What must be released before its holder can be, the newest first. */
final class ReleaseStack {
    interface Held {
        /** Says false if a call is still inside the library, which then can't be unloaded. */
        boolean release();
    }

    private final Set<Held> held = new LinkedHashSet<>();
    private boolean closed;

    synchronized void requireOpen(String holder) {
        if (closed) {
            throw new IllegalStateException(holder + " is closed");
        }
    }

    /** What comes too late is released at once. */
    <T extends Held> T add(T item) {
        synchronized (this) {
            if (!closed) {
                held.add(item);
                return item;
            }
        }
        item.release();
        return item;
    }

    synchronized void remove(Held item) {
        held.remove(item);
    }

    /** Says whether all could be released. */
    boolean releaseAll() {
        List<Held> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(held);
        }
        boolean idle = true;
        for (Held item : all.reversed()) {
            idle &= item.release();
        }
        return idle;
    }
}
