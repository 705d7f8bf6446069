package dev.revolve.render.resource;

import static java.util.Objects.requireNonNull;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;
import dev.revolve.spi.media.Pixels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A texture for materials: sRGB with straight alpha, and mipmaps. It shows a rectangle of some pixels. */
final class MaterialTexture extends GpuTexture {
    private volatile @Nullable Pixels source;
    private final int left;
    private final int top;
    private final TextureSpec spec;

    MaterialTexture(Pixels pixels, int left, int top, TextureSpec spec) {
        source = pixels;
        this.left = left;
        this.top = top;
        this.spec = spec;
    }

    @Override
    public List<Allocation> allocations() {
        Pixels pixels = source;
        return pixels == null
                ? super.allocations()
                : List.of(
                        new Allocation(this, Allocation.Kind.TEXTURE, 0, spec.bytes()),
                        Allocation.onHeap(pixels, (long) Integer.BYTES * pixels.argb().length));
    }

    @Override
    protected void free() {
        source = null;
    }

    @Override
    protected void upload(Device device) {
        Pixels pixels = requireNonNull(source);
        if (!resident) {
            create(device, spec);
        }
        int[] argb = pixels.argb();
        if (spec.width() * spec.height() < argb.length) {
            argb = new int[spec.width() * spec.height()];
            for (int row = 0; row < spec.height(); row++) {
                System.arraycopy(
                        pixels.argb(), (top + row) * pixels.width() + left, argb, row * spec.width(), spec.width());
            }
        }
        device.writeTexture(slot, 0, 0, spec.width(), spec.height(), argb);
    }
}
