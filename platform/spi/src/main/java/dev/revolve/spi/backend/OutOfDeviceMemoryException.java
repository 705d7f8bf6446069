package dev.revolve.spi.backend;

/** A device lacks the memory for one call, and is otherwise as it was. */
public final class OutOfDeviceMemoryException extends DeviceException {
    private final long bytes;

    public OutOfDeviceMemoryException(String what, long bytes) {
        super("the graphics device has no memory left for " + what);
        this.bytes = bytes;
    }

    /** About how much the call needed, or 0 if that is not known. */
    public long bytes() {
        return bytes;
    }
}
