package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;

/** A texture on the device. */
public abstract class GpuTexture extends Resource {
    /** As the device has it. For the main thread. */
    public int residentWidth = 1;

    public int residentHeight = 1;

    final void create(Device device, TextureSpec spec) {
        device.createTexture(slot, spec);
        residentWidth = spec.width();
        residentHeight = spec.height();
    }

    @Override
    final void delete(Device device) {
        device.deleteTexture(slot);
    }
}
