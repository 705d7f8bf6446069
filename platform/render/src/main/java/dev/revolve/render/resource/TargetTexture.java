package dev.revolve.render.resource;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;

/** A texture that is drawn into. */
public class TargetTexture extends GpuTexture {
    public final TextureSpec spec;

    public TargetTexture(ResourceRegistry registry, int width, int height, Filter filter) {
        registry.images.checkSize(width, height);
        spec = new TextureSpec(width, height, TextureSpec.Kind.TARGET, filter, Wrap.CLAMP, Wrap.CLAMP);
    }

    @Override
    protected void upload(Device device) {
        if (!resident) {
            create(device, spec);
        }
    }
}
