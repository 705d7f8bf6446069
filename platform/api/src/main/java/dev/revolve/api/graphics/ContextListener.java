package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * For code that makes GPU objects of its own; images and fonts come back by themselves. Called on the main thread.
 */
@ConsumerType
public interface ContextListener {
    /** The device is about to go, with all that was made on it. */
    void lost();

    /** There is a device again. */
    void restored();
}
