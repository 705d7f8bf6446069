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

    private final int[] buffer;
    int width;
    int height;

    /** The buffer is shared by all sheets, for the main thread's uploads. */
    Sheet(Filter filter, @Nullable Shelves shelves, int[] buffer) {
        this.filter = filter;
        this.shelves = shelves;
        this.buffer = buffer;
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
            dirty.get(i).upload(device, buffer);
        }
        dirty.clear();
    }
}
