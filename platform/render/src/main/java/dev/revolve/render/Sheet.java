package dev.revolve.render;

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
final class Sheet extends GpuTexture {
    final Filter filter;
    final Set<Patch> patches = new LinkedHashSet<>();
    final List<Patch> dirty = new ArrayList<>();

    /** A page's; it grows with them. */
    final @Nullable Shelves shelves;

    private final PatchUploads uploads;
    int width;
    int height;

    Sheet(Filter filter, @Nullable Shelves shelves, PatchUploads uploads) {
        this.filter = filter;
        this.shelves = shelves;
        this.uploads = uploads;
    }

    @Override
    void upload(Device device) {
        if (!resident || residentWidth != width) {
            if (resident) {
                delete(device);
            }
            create(device, new TextureSpec(width, height, TextureSpec.Kind.PLAIN, filter, Wrap.CLAMP, Wrap.CLAMP));
            patches.forEach(patch -> patch.markDirty(0, patch.pixels.height()));
            dirty.clear();
            dirty.addAll(patches);
        }
        for (int i = 0; i < dirty.size(); i++) {
            uploads.take(dirty.get(i), device);
        }
        dirty.clear();
    }
}
