package dev.revolve.api.storage;

import org.jspecify.annotations.Nullable;

/** A save that could not be written or read. What was there before is still there. */
public final class SaveException extends RuntimeException {
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
