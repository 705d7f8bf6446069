package dev.revolve.render.resource;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.backend.OutOfDeviceMemoryException;

/** A resource that the device did not take. The cause is an {@link AssetException} or an {@link OutOfDeviceMemoryException}. */
public record Refusal(Resource resource, RuntimeException cause) {
    /** Has the next flush try again. */
    public void retry() {
        requireNonNull(resource.table).touch(resource);
    }
}
