package dev.revolve.vulkan;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The buffer of each slot, which holds the vertices and then the indices. */
final class Meshes {
    private static final int USAGE =
            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;

    private final Gpu gpu;
    private final Frames frames;
    private final @Nullable Entry[] entries = new Entry[DrawList.SLOTS];
    private final LongBuffer handle = BufferUtils.createLongBuffer(1);
    private final LongBuffer noOffset = BufferUtils.createLongBuffer(1);

    private record Entry(GpuBuffer buffer, long vertexBytes) {}

    Meshes(Gpu gpu, Frames frames) {
        this.gpu = gpu;
        this.frames = frames;
    }

    void create(int slot, int[] vertices, int[] indices) {
        long vertexBytes = (long) vertices.length * Integer.BYTES;
        long bytes = vertexBytes + (long) indices.length * Integer.BYTES;
        GpuBuffer staged = frames.stage(bytes);
        MemorySegment.copy(vertices, 0, staged.memory, JAVA_INT, 0, vertices.length);
        MemorySegment.copy(indices, 0, staged.memory, JAVA_INT, vertexBytes, indices.length);
        GpuBuffer buffer = new GpuBuffer(gpu, bytes, USAGE, GpuBuffer.Access.GPU_ONLY);
        entries[slot] = new Entry(buffer, vertexBytes);
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyBuffer(
                    frames.commands(),
                    staged.handle,
                    buffer.handle,
                    VkBufferCopy.calloc(1, stack).size(bytes));
        }
        frames.afterCopies(
                VK_PIPELINE_STAGE_VERTEX_INPUT_BIT, VK_ACCESS_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_INDEX_READ_BIT);
    }

    void bind(VkCommandBuffer commands, int slot) {
        Entry mesh = requireNonNull(entries[slot]);
        if (mesh.vertexBytes > 0) {
            vkCmdBindVertexBuffers(commands, 0, handle.put(0, mesh.buffer.handle), noOffset);
        }
        vkCmdBindIndexBuffer(commands, mesh.buffer.handle, mesh.vertexBytes, VK_INDEX_TYPE_UINT32);
    }

    void delete(int slot) {
        Entry mesh = entries[slot];
        if (mesh != null) {
            entries[slot] = null;
            frames.later(mesh.buffer::close);
        }
    }

    void close() {
        IntStream.range(0, entries.length).forEach(this::delete);
    }
}
