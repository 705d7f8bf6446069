package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import org.jspecify.annotations.Nullable;

/** Something that a draw list or a device knows by a slot. Its state is guarded by its table. */
public abstract class Resource {
    public int slot;

    /** Whether the device has it. For the main thread. */
    public boolean resident;

    public volatile int users = 1;
    boolean queued;

    @Nullable
    String contentKey;

    /** Makes it on the device, if it is not {@link #resident}, and passes on what has changed. */
    protected void upload(Device device) {}

    void delete(Device device) {}

    /** Lets go of the resources that it uses, once its last user has gone. */
    protected void free() {}
}
