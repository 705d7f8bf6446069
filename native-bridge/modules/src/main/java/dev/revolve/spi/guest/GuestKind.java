package dev.revolve.spi.guest;

/**
 * A native interface that there is an adapter for. A child finds it by its class name, so it has a public constructor without
 * parameters. The build readies those that are listed in {@code META-INF/services} for the child's start-up cache.
 */
public interface GuestKind {
    /** What one guest runs, for messages, such as "scene". */
    String noun();

    Guest create(Link link);

    /** Runs a child's loop, on a thread that suits this kind. */
    default void runChild(Runnable loop) {
        loop.run();
    }
}
