package dev.revolve.render.resource;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.OutOfDeviceMemoryException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/**
 * Sends images to the device. Those on pages go after the table of textures is unlocked, so that threads that load
 * images need not wait for them. For the main thread.
 */
final class ImageUploads {
    private final int[] buffer = new int[1 << 17];
    private final Queue<StoredImage> packed = new ArrayDeque<>();

    /** Under the table's lock. */
    void take(StoredImage stored, Device device) {
        if (stored.sheet.packer == null) {
            stored.uploadChanges(device, buffer);
        } else {
            packed.add(stored);
        }
        stored.markClean();
    }

    void finish(Device device, ResourceTable<GpuTexture> textures, List<Refusal> refusals) {
        for (StoredImage stored = packed.poll(); stored != null; stored = packed.poll()) {
            try {
                if (stored.sheet.resident) {
                    stored.upload(device, buffer, 0, stored.height);
                }
            } catch (AssetException | OutOfDeviceMemoryException e) {
                refusals.add(textures.evict(device, stored.sheet, e));
            }
        }
    }

    /** A new device gets all images anew. */
    void forget() {
        packed.clear();
    }
}
