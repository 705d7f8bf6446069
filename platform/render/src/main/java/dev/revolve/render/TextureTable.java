package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Filter;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.DrawList;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Every texture, with its copy in system memory. Any thread changes it, and the main thread brings the device up to
 * date. Slots are handed out in rotation, so a stale image is caught until 65,535 more have been made.
 */
final class TextureTable {
    /** Pixels are premultiplied. */
    static final class Entry {
        final int slot;
        final Pixels pixels;
        private final Filter filter;
        private @Nullable String contentKey;
        private int users = 1;
        private boolean uploaded;
        private int dirtyFrom = Integer.MAX_VALUE;
        private int dirtyTo;

        private Entry(int slot, Pixels pixels, Filter filter, @Nullable String contentKey) {
            this.slot = slot;
            this.pixels = pixels;
            this.filter = filter;
            this.contentKey = contentKey;
        }
    }

    private final AtomicReferenceArray<@Nullable Entry> slots = new AtomicReferenceArray<>(DrawList.SLOTS);
    private final Map<String, Entry> byContent = new HashMap<>();
    private final Queue<Entry> changed = new ArrayDeque<>();
    private int lastSlot;
    private volatile int maxSide = Pixels.MAX_SIDE;

    /** Takes over the pixels, which have straight alpha. With a key, {@link #share} will find the texture. */
    Entry add(Pixels pixels, Filter filter, @Nullable String contentKey) {
        if (Math.max(pixels.width(), pixels.height()) > maxSide) {
            throw new AssetException("it has " + pixels.width() + "x" + pixels.height()
                    + " pixels, and this graphics device takes " + maxSide + " on a side");
        }
        premultiply(pixels.argb(), 0, pixels.argb(), 0, pixels.argb().length);
        synchronized (this) {
            Entry entry = new Entry(freeSlot(), pixels, filter, contentKey);
            slots.set(entry.slot, entry);
            changed.add(entry);
            if (contentKey != null) {
                byContent.putIfAbsent(contentKey, entry);
            }
            return entry;
        }
    }

    private int freeSlot() {
        for (int tries = 1; tries < DrawList.SLOTS; tries++) {
            lastSlot = lastSlot % (DrawList.SLOTS - 1) + 1;
            if (slots.get(lastSlot) == null) {
                return lastSlot;
            }
        }
        throw new AssetException("the game has 65,535 textures already; close those that are no longer needed");
    }

    synchronized @Nullable Entry share(String contentKey) {
        Entry entry = byContent.get(contentKey);
        if (entry != null) {
            entry.users++;
        }
        return entry;
    }

    synchronized void write(Entry entry, int x, int y, int width, int height, int[] argb) {
        for (int row = 0; row < height; row++) {
            premultiply(argb, row * width, entry.pixels.argb(), (y + row) * entry.pixels.width() + x, width);
        }
        if (entry.dirtyTo == 0) {
            changed.add(entry);
        }
        entry.dirtyFrom = Math.min(entry.dirtyFrom, y);
        entry.dirtyTo = Math.max(entry.dirtyTo, y + height);
    }

    /** Gives a texture the pixels of another file, and says whether they are of its size. */
    synchronized boolean replace(Entry entry, Pixels pixels, String contentKey) {
        if (pixels.width() != entry.pixels.width() || pixels.height() != entry.pixels.height()) {
            return false;
        }
        write(entry, 0, 0, pixels.width(), pixels.height(), pixels.argb());
        byContent.remove(entry.contentKey, entry);
        entry.contentKey = contentKey;
        byContent.putIfAbsent(contentKey, entry);
        return true;
    }

    synchronized void release(Entry entry) {
        if (--entry.users == 0) {
            slots.set(entry.slot, null);
            if (entry.contentKey != null) {
                byContent.remove(entry.contentKey, entry);
            }
            changed.add(entry);
        }
    }

    boolean isLive(int slot) {
        return slots.get(slot) != null;
    }

    /** Passes the changes on, and says whether there were any. Without a device they are only forgotten. */
    synchronized boolean flush(@Nullable Device device) {
        boolean any = !changed.isEmpty();
        for (Entry entry = changed.poll(); entry != null; entry = changed.poll()) {
            if (device != null) {
                upload(device, entry);
            }
            entry.dirtyFrom = Integer.MAX_VALUE;
            entry.dirtyTo = 0;
        }
        return any;
    }

    private static void upload(Device device, Entry entry) {
        if (entry.users == 0) {
            if (entry.uploaded) {
                device.deleteTexture(entry.slot);
            }
        } else if (!entry.uploaded) {
            device.createTexture(entry.slot, entry.pixels, entry.filter);
        } else if (entry.dirtyTo > entry.dirtyFrom) {
            device.updateTexture(entry.slot, entry.pixels, entry.dirtyFrom, entry.dirtyTo - entry.dirtyFrom);
        }
        entry.uploaded = entry.users > 0;
    }

    /** Has every texture uploaded to a new device. */
    synchronized void moveTo(Device device) {
        maxSide = device.maxTextureSize();
        changed.clear();
        for (int slot = 0; slot < DrawList.SLOTS; slot++) {
            Entry entry = slots.get(slot);
            if (entry != null) {
                entry.uploaded = false;
                changed.add(entry);
            }
        }
    }

    private static void premultiply(int[] from, int fromIndex, int[] to, int toIndex, int count) {
        for (int i = 0; i < count; i++) {
            int color = from[fromIndex + i];
            int alpha = color >>> 24;
            if (alpha != 255) {
                color = alpha << 24
                        | scale(color >> 16, alpha) << 16
                        | scale(color >> 8, alpha) << 8
                        | scale(color, alpha);
            }
            to[toIndex + i] = color;
        }
    }

    private static int scale(int channel, int alpha) {
        return ((channel & 0xFF) * alpha + 127) / 255;
    }
}
