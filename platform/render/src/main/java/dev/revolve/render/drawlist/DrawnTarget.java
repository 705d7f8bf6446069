package dev.revolve.render.drawlist;

import dev.revolve.api.graphics.Filter;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.render.resource.TargetTexture;
import dev.revolve.spi.backend.Device;
import java.util.List;

/** A render target that keeps its draw list, so that a new device can draw it again. */
public final class DrawnTarget extends TargetTexture {
    public final TripleBuffer pictures;
    private final List<TargetTexture> undrawn;

    public DrawnTarget(ResourceRegistry registry, int width, int height, Filter filter) {
        super(registry, width, height, filter);
        pictures = new TripleBuffer(registry, this);
        undrawn = registry.undrawn;
    }

    @Override
    protected void upload(Device device) {
        super.upload(device);
        if (!undrawn.contains(this)) {
            undrawn.add(this);
        }
    }
}
