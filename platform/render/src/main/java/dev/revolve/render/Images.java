package dev.revolve.render;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.spi.backend.TextureSpec;
import dev.revolve.spi.media.Pixels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives images their textures. Small files share pages, so that sprites of many files are still one draw call, and files
 * with the same content share their pixels, whoever loads them.
 */
final class Images {
    private static final int LARGEST_PACKED = 512;
    private static final int FIRST_PAGE_SIDE = 256;
    private static final int LARGEST_PAGE_SIDE = 4096;

    private final ResourceTable<GpuTexture> textures;
    private final Map<String, Patch> byContent = new HashMap<>();
    private final List<Sheet> pages = new ArrayList<>();
    final PatchUploads uploads = new PatchUploads();
    private volatile int maxSide = Pixels.MAX_SIDE;

    Images(ResourceTable<GpuTexture> textures) {
        this.textures = textures;
    }

    void setMaxSide(int side) {
        maxSide = side;
    }

    void checkSize(int width, int height) {
        Pixels.checkSize(width, height);
        if (Math.max(width, height) > maxSide) {
            throw new AssetException("it has " + width + "x" + height + " pixels, and this graphics device takes "
                    + maxSide + " on a side");
        }
    }

    /** Takes over the pixels, on a texture of their own. */
    Patch alone(Pixels pixels, Filter filter) {
        checkSize(pixels.width(), pixels.height());
        synchronized (textures) {
            Sheet sheet = textures.add(new Sheet(filter, null, uploads), null);
            sheet.width = pixels.width();
            sheet.height = pixels.height();
            return put(new Patch(pixels, sheet, new Shelves.Cell(0, 0, sheet.width, sheet.height), 0));
        }
    }

    /** Takes over the pixels. With a key, {@link #share} will find them. */
    Patch add(Pixels pixels, Filter filter, @Nullable String contentKey) {
        synchronized (textures) {
            Patch patch = Math.max(pixels.width(), pixels.height()) > LARGEST_PACKED
                    ? alone(pixels, filter)
                    : pack(pixels, filter);
            rekey(patch, contentKey);
            return patch;
        }
    }

    private Patch pack(Pixels pixels, Filter filter) {
        for (Sheet page : pages) {
            Patch patch = page.filter == filter ? packOn(page, pixels) : null;
            if (patch != null) {
                textures.retain(page);
                return patch;
            }
        }
        Shelves shelves = new Shelves(FIRST_PAGE_SIDE, Math.min(LARGEST_PAGE_SIDE, maxSide));
        pages.add(textures.add(new Sheet(filter, shelves, uploads), null));
        return requireNonNull(packOn(pages.getLast(), pixels));
    }

    private @Nullable Patch packOn(Sheet page, Pixels pixels) {
        Shelves shelves = requireNonNull(page.shelves);
        Shelves.Cell cell = shelves.take(pixels.width() + 2, pixels.height() + 2);
        if (cell == null) {
            return null;
        }
        page.width = shelves.side();
        page.height = shelves.side();
        return put(new Patch(pixels, page, cell, 1));
    }

    private Patch put(Patch patch) {
        patch.sheet.patches.add(patch);
        changed(patch, 0, patch.pixels.height());
        return patch;
    }

    @Nullable
    Patch share(String contentKey) {
        synchronized (textures) {
            Patch patch = byContent.get(contentKey);
            if (patch != null) {
                patch.users++;
            }
            return patch;
        }
    }

    void write(Patch patch, int x, int y, int width, int height, int[] argb) {
        synchronized (textures) {
            for (int row = 0; row < height; row++) {
                System.arraycopy(argb, row * width, patch.pixels.argb(), (y + row) * patch.pixels.width() + x, width);
            }
            if (height > 0) {
                changed(patch, y, y + height);
            }
        }
    }

    private void changed(Patch patch, int fromRow, int toRow) {
        if (patch.markDirty(fromRow, toRow)) {
            patch.sheet.dirty.add(patch);
        }
        textures.touch(patch.sheet);
        for (int i = 0; i < patch.surfaces.size(); i++) {
            textures.touch(patch.surfaces.get(i));
        }
    }

    /** Gives an image the pixels of another file, and says whether they are of its size. */
    boolean replace(Patch patch, Pixels pixels, String contentKey) {
        if (pixels.width() != patch.pixels.width() || pixels.height() != patch.pixels.height()) {
            return false;
        }
        synchronized (textures) {
            write(patch, 0, 0, pixels.width(), pixels.height(), pixels.argb());
            rekey(patch, contentKey);
        }
        return true;
    }

    private void rekey(Patch patch, @Nullable String contentKey) {
        byContent.remove(patch.contentKey, patch);
        patch.contentKey = contentKey;
        if (contentKey != null) {
            byContent.putIfAbsent(contentKey, patch);
        }
    }

    void release(Patch patch) {
        synchronized (textures) {
            if (--patch.users == 0) {
                rekey(patch, null);
                Sheet sheet = patch.sheet;
                sheet.patches.remove(patch);
                if (sheet.shelves != null) {
                    sheet.shelves.giveBack(patch.cell);
                }
                if (sheet.patches.isEmpty()) {
                    pages.remove(sheet);
                }
                textures.release(sheet);
            }
        }
    }

    /** The texture through which a material shows an image, and its changes. The caller must release it. */
    GpuTexture surfaceOf(Region image, Wrap wrapU, Wrap wrapV) {
        Patch patch = image.patch;
        if (patch == null) {
            return textures.retain(image.texture);
        }
        int left = image.left - patch.cell.x() - patch.border;
        int top = image.top - patch.cell.y() - patch.border;
        checkSize(image.width(), image.height());
        TextureSpec spec = new TextureSpec(
                image.width(), image.height(), TextureSpec.Kind.SURFACE, patch.sheet.filter, wrapU, wrapV);
        String key = left + "," + top + spec;
        synchronized (textures) {
            patch.surfaces.removeIf(surface -> surface.users == 0);
            for (Surface surface : patch.surfaces) {
                if (key.equals(surface.contentKey)) {
                    return textures.retain(surface);
                }
            }
            Surface surface = textures.add(new Surface(patch.pixels, left, top, spec), null);
            surface.contentKey = key;
            patch.surfaces.add(surface);
            return surface;
        }
    }
}
