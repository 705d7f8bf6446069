package dev.revolve.vulkan;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.revolve.spi.backend.DeviceException;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** An image with its view. It knows its layout, and a change of that waits for all earlier use. */
final class GpuImage {
    /** What an image is, apart from its memory. */
    record Shape(int width, int height, int format, int levels, int samples, int usage) {}

    final Shape shape;
    final long handle;
    final long view;
    private final Gpu gpu;
    private final long allocation;
    private final int aspect;
    private int layout = VK_IMAGE_LAYOUT_UNDEFINED;

    /** Without an allocation, the image is a swapchain's. */
    GpuImage(Gpu gpu, Shape shape, long handle, long allocation) {
        this.gpu = gpu;
        this.shape = shape;
        this.handle = handle;
        this.allocation = allocation;
        aspect = (shape.usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0
                ? VK_IMAGE_ASPECT_DEPTH_BIT
                : VK_IMAGE_ASPECT_COLOR_BIT;
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(shape.format);
            info.subresourceRange().set(aspect, 0, shape.levels, 0, 1);
            view = Results.create("an image view", made -> vkCreateImageView(gpu.device, info, null, made));
        }
    }

    static GpuImage create(Gpu gpu, Shape shape) {
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(shape.format)
                    .mipLevels(shape.levels)
                    .arrayLayers(1)
                    .samples(shape.samples)
                    .usage(shape.usage);
            info.extent().set(shape.width, shape.height, 1);
            LongBuffer image = stack.callocLong(1);
            PointerBuffer allocation = stack.callocPointer(1);
            Results.checkMade(
                    vmaCreateImage(
                            gpu.allocator,
                            info,
                            VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO),
                            image,
                            allocation,
                            null),
                    "an image of " + shape.width + "x" + shape.height + " pixels",
                    (long) Integer.BYTES * shape.width * shape.height * shape.samples);
            try {
                return new GpuImage(gpu, shape, image.get(0), allocation.get(0));
            } catch (DeviceException e) {
                vmaDestroyImage(gpu.allocator, image.get(0), allocation.get(0));
                throw e;
            }
        }
    }

    static GpuImage depth(Gpu gpu, int width, int height, int samples) {
        return create(
                gpu,
                new Shape(
                        width,
                        height,
                        gpu.adapter.depthFormat(),
                        1,
                        samples,
                        VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT));
    }

    /** As {@link #become}, for an image whose content no longer matters. */
    void discardAndBecome(VkCommandBuffer commands, int next) {
        layout = VK_IMAGE_LAYOUT_UNDEFINED;
        become(commands, next);
    }

    void become(VkCommandBuffer commands, int next) {
        try (MemoryStack stack = stackPush()) {
            VkImageMemoryBarrier.Buffer barrier = VkImageMemoryBarrier.calloc(1, stack)
                    .sType$Default()
                    .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT)
                    .oldLayout(layout)
                    .newLayout(next)
                    .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                    .image(handle);
            barrier.subresourceRange().set(aspect, 0, shape.levels, 0, 1);
            vkCmdPipelineBarrier(
                    commands,
                    VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                    VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                    0,
                    null,
                    null,
                    barrier);
        }
        layout = next;
    }

    /** Scales one level onto a level of an image, which may be this one. Both must be in layouts for that. */
    void blit(VkCommandBuffer commands, int level, GpuImage target, int targetLevel, int filter) {
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer region = VkImageBlit.calloc(1, stack);
            region.srcSubresource().set(aspect, level, 0, 1);
            region.srcOffsets(1).set(Math.max(1, shape.width >> level), Math.max(1, shape.height >> level), 1);
            region.dstSubresource().set(aspect, targetLevel, 0, 1);
            region.dstOffsets(1)
                    .set(
                            Math.max(1, target.shape.width >> targetLevel),
                            Math.max(1, target.shape.height >> targetLevel),
                            1);
            vkCmdBlitImage(commands, handle, layout, target.handle, target.layout, region, filter);
        }
    }

    static VkBufferImageCopy.Buffer rectangle(MemoryStack stack, int x, int y, int width, int height) {
        VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
        region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        region.imageOffset().set(x, y, 0);
        region.imageExtent().set(width, height, 1);
        return region;
    }

    void close() {
        vkDestroyImageView(gpu.device, view, null);
        if (allocation != VK_NULL_HANDLE) {
            vmaDestroyImage(gpu.allocator, handle, allocation);
        }
    }
}
