package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.TextureSpec;
import dev.revolve.spi.media.Pixels;

/** A texture for materials: sRGB with straight alpha, and mipmaps. It shows a rectangle of some pixels. */
final class MaterialTexture extends GpuTexture {
    private final Pixels pixels;
    private final int left;
    private final int top;
    private final TextureSpec spec;

    MaterialTexture(Pixels pixels, int left, int top, TextureSpec spec) {
        this.pixels = pixels;
        this.left = left;
        this.top = top;
        this.spec = spec;
    }

    long bytes() {
        return (long) Integer.BYTES * spec.width() * spec.height();
    }

    @Override
    protected void upload(Device device) {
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
