package dev.revolve.api.graphics;

/** An image or a font that can't be made. The message names the file and the cause. */
public final class AssetException extends RuntimeException {
    public AssetException(String message) {
        super(message);
    }

    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
