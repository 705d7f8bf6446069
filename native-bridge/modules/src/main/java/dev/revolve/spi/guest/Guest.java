package dev.revolve.spi.guest;

/** The guest half of an adapter. */
public interface Guest extends Handler, AutoCloseable {
    /** Unloads its library, and frees its memory. The thread that called the library must have ended. */
    @Override
    void close();
}
