package dev.revolve.spi.backend;

import dev.revolve.spi.window.Window;
import org.osgi.annotation.versioning.ConsumerType;

/** One graphics API, offered as a service. */
@ConsumerType
public interface Backend {
    /** Its name on the command line, such as {@code opengl}. */
    String api();

    /**
     * Opens a device on the window, on the main thread.
     *
     * @throws DeviceException if this machine has no usable driver
     */
    Device open(Window window);
}
