package dev.revolve.launcher.spi;

/** What content's code throws on a thread that {@link ContentGuard#stop} has stopped. */
public final class ThreadStopped extends Error {
    public ThreadStopped() {
        super("the platform stopped this thread");
    }
}
