package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.spi.backend.Device;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Sends patches to the device. Those on pages go after the table of textures is unlocked, so that threads that load
 * images need not wait for them. For the main thread.
 */
final class PatchUploads {
    private final int[] buffer = new int[1 << 17];
    private final Queue<Patch> packed = new ArrayDeque<>();

    /** Under the table's lock. */
    void take(Patch patch, Device device) {
        if (patch.sheet.shelves == null) {
            patch.uploadChanges(device, buffer);
        } else {
            packed.add(patch);
        }
        patch.markClean();
    }

    void finish(Device device, Consumer<AssetException> refusals) {
        for (Patch patch = packed.poll(); patch != null; patch = packed.poll()) {
            try {
                patch.upload(device, buffer, 0, patch.pixels.height());
            } catch (AssetException e) {
                refusals.accept(e);
            }
        }
    }

    /** A new device gets all patches anew. */
    void forget() {
        packed.clear();
    }
}
