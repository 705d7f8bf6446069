package dev.revolve.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer with its memory. */
final class GpuBuffer {
    enum Access {
        GPU_ONLY(0),
        WRITTEN(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        READ(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        final int flags;

        Access(int flags) {
            this.flags = flags;
        }
    }

    final long handle;

    /** Coherent, and empty if only the GPU has access. */
    final MemorySegment memory;

    private final Gpu gpu;
    private final long allocation;

    GpuBuffer(Gpu gpu, long bytes, int usage, Access access) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            LongBuffer buffer = stack.callocLong(1);
            PointerBuffer allocated = stack.callocPointer(1);
            VmaAllocationInfo info = VmaAllocationInfo.calloc(stack);
            Results.checkMade(
                    vmaCreateBuffer(
                            gpu.allocator,
                            VkBufferCreateInfo.calloc(stack)
                                    .sType$Default()
                                    .size(bytes)
                                    .usage(usage),
                            VmaAllocationCreateInfo.calloc(stack)
                                    .usage(VMA_MEMORY_USAGE_AUTO)
                                    .flags(access.flags)
                                    .requiredFlags(
                                            access == Access.GPU_ONLY ? 0 : VK_MEMORY_PROPERTY_HOST_COHERENT_BIT),
                            buffer,
                            allocated,
                            info),
                    "a buffer of " + bytes + " bytes",
                    bytes);
            handle = buffer.get(0);
            allocation = allocated.get(0);
            memory = MemorySegment.ofAddress(info.pMappedData()).reinterpret(access == Access.GPU_ONLY ? 0 : bytes);
        }
    }

    void close() {
        vmaDestroyBuffer(gpu.allocator, handle, allocation);
    }
}
