package dev.revolve.api.display;

/** A change of the display that could not be made. All is as it was before, and the message says why. */
public final class DisplayException extends RuntimeException {
    public DisplayException(String message) {
        super(message);
    }
}
