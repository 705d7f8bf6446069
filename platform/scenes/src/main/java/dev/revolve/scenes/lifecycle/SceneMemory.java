package dev.revolve.scenes.lifecycle;

import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.AdaptedScene;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * What a scene takes, in bytes.
 *
 * @param allocated all that its thread has ever allocated on the heap
 * @param process the resident size of its own process, or 0
 */
public record SceneMemory(long textures, long allocated, long process) {
    public static SceneMemory of(Resources assets, long threadId, @Nullable AdaptedScene adapted) {
        long allocated = ManagementFactory.getThreadMXBean() instanceof com.sun.management.ThreadMXBean threads
                ? threads.getThreadAllocatedBytes(threadId)
                : 0;
        return new SceneMemory(assets.bytes(), allocated, adapted == null ? 0 : adapted.residentBytes());
    }
}
