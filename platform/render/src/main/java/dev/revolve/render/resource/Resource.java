package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a draw list or a device knows by a slot. It is open while it has users. After that it lives on while a
 * render target's picture {@link Pins pins} it. Its state is guarded by its table.
 */
public abstract class Resource {
    public int slot;

    /** Whether the device has it. For the main thread. */
    public boolean resident;

    /** Whether it is the renderer's own, rather than an owner's. */
    public volatile boolean builtIn;

    volatile int users = 1;
    volatile int pins;
    boolean queued;

    @Nullable
    ResourceTable<?> table;

    @Nullable
    String contentKey;

    public final boolean isOpen() {
        return users > 0;
    }

    public final boolean isAlive() {
        return users > 0 || pins > 0;
    }

    /** What an owner pays for it, and for the resources that it uses. */
    public List<Allocation> allocations() {
        return List.of(Allocation.onHeap(this, 0));
    }

    /** Makes it on the device, if it is not {@link #resident}, and passes on what has changed. */
    protected void upload(Device device) {}

    void delete(Device device) {}

    /** Lets go of its memory and of the resources that it uses, at the end of its life. Content may still refer to it. */
    protected void free() {}
}
