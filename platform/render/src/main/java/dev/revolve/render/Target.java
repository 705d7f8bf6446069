package dev.revolve.render;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A texture that is drawn into. It keeps its draw list, unless a direct scene draws it. */
final class Target extends GpuTexture {
    final TextureSpec spec;
    final @Nullable PictureExchange pictures;
    private final List<Target> undrawn;

    Target(Store store, int width, int height, Filter filter, boolean direct) {
        store.images.checkSize(width, height);
        spec = new TextureSpec(width, height, TextureSpec.Kind.TARGET, filter, Wrap.CLAMP, Wrap.CLAMP);
        pictures = direct ? null : new PictureExchange(store, this);
        undrawn = store.undrawn;
    }

    @Override
    void upload(Device device) {
        if (!resident) {
            create(device, spec);
        }
        if (pictures != null && !undrawn.contains(this)) {
            undrawn.add(this);
        }
    }
}
