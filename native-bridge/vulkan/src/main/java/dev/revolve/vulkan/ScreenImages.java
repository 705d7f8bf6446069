package dev.revolve.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import dev.revolve.spi.backend.Output;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the screen's pass needs besides the window's image. Each is made when it is first needed at a size. */
final class ScreenImages {
    private static final int USAGE = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

    final int width;
    final int height;
    final Output output;
    private final Gpu gpu;
    private @Nullable GpuImage color;
    private @Nullable GpuImage multisampled;
    private @Nullable GpuImage depth;

    ScreenImages(Gpu gpu, int width, int height, Output output) {
        this.gpu = gpu;
        this.width = width;
        this.height = height;
        this.output = output;
    }

    void reserveDepth() {
        if (depth == null) {
            depth = GpuImage.depth(gpu, width, height, output.samples());
        }
    }

    /** It draws straight into the window's image, if there is one and that will do. */
    PassRecorder.Attachments attachments(@Nullable GpuImage window, boolean withDepth) {
        if (withDepth) {
            reserveDepth();
        }
        GpuImage usedDepth = withDepth ? depth : null;
        if (window != null && output.isPlain() && window.shape.width() == width && window.shape.height() == height) {
            return new PassRecorder.Attachments(window, usedDepth, null);
        }
        if (color == null) {
            color = create(1);
        }
        if (multisampled == null && output.samples() > 1) {
            multisampled = create(output.samples());
        }
        return multisampled == null
                ? new PassRecorder.Attachments(color, usedDepth, null)
                : new PassRecorder.Attachments(multisampled, usedDepth, color);
    }

    private GpuImage create(int samples) {
        return GpuImage.create(
                gpu, new GpuImage.Shape(width, height, Adapter.formatOf(output.colorDepth()), 1, samples, USAGE));
    }

    void close() {
        Stream.of(color, multisampled, depth).filter(Objects::nonNull).forEach(GpuImage::close);
    }
}
