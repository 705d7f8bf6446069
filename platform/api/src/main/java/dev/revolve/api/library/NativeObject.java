package dev.revolve.api.library;

import org.osgi.annotation.versioning.ConsumerType;

/** What the interface of a library's objects extends. Each function of its table takes the object first. */
@ConsumerType
public interface NativeObject extends AutoCloseable {
    /** Destroys the object, after the calls in progress. */
    @Override
    void close();
}
