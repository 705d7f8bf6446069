package dev.revolve.render.resource;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A texture for 2D drawing, with premultiplied alpha: one image, or a page of many. */
public final class SpriteTexture extends GpuTexture {
    public final Filter filter;
    final Set<StoredImage> images = new LinkedHashSet<>();
    final List<StoredImage> dirty = new ArrayList<>();

    /** A page's; it grows with them. */
    final @Nullable ShelfPacker packer;

    private final ImageUploads uploads;
    int width;
    int height;

    SpriteTexture(Filter filter, @Nullable ShelfPacker packer, ImageUploads uploads) {
        this.filter = filter;
        this.packer = packer;
        this.uploads = uploads;
    }

    @Override
    protected void upload(Device device) {
        if (!resident || residentWidth != width) {
            if (resident) {
                delete(device);
            }
            create(device, new TextureSpec(width, height, TextureSpec.Kind.PLAIN, filter, Wrap.CLAMP, Wrap.CLAMP));
            images.forEach(stored -> stored.markDirty(0, stored.pixels.height()));
            dirty.clear();
            dirty.addAll(images);
        }
        for (int i = 0; i < dirty.size(); i++) {
            uploads.take(dirty.get(i), device);
        }
        dirty.clear();
    }
}
