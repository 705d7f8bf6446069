package dev.revolve.spi.backend;

/** A graphics device can't be had, or has been lost. The message is the driver's reason. */
public sealed class DeviceException extends RuntimeException permits OutOfDeviceMemoryException {
    /** What to tell the user. */
    public static final String REMEDY = "Install or update the graphics driver; Mesa's software driver will do "
            + "(libgl1-mesa-dri, libgl1 and libegl1, or mesa-vulkan-drivers, on Debian and Ubuntu).";

    public DeviceException(String reason) {
        super(reason);
    }
}
