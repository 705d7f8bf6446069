package dev.revolve.api.library;

/** A library that can't be found, loaded or bound. The message names the cause and the remedy. */
public final class LibraryException extends RuntimeException {
    public LibraryException(String message) {
        super(message);
    }

    public LibraryException(String message, Throwable cause) {
        super(message, cause);
    }
}
