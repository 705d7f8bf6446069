package dev.revolve.render;

import dev.revolve.api.graphics.Image;
import dev.revolve.spi.render.DrawList;
import org.jspecify.annotations.Nullable;

/** An image: a rectangle of a texture, in the form that a quad holds. */
class Region implements Image {
    final GpuTexture texture;

    /** Null for a target, which has no pixels in system memory. */
    final @Nullable Patch patch;

    final int slotBits;
    final int signature;
    final int topLeft;
    final int bottomRight;
    final int left;
    final int top;
    private final int width;
    private final int height;

    Region(Patch patch) {
        this(
                patch.sheet,
                patch,
                patch.cell.x() + patch.border,
                patch.cell.y() + patch.border,
                patch.pixels.width(),
                patch.pixels.height());
    }

    Region(Target target) {
        this(target, null, 0, 0, target.spec.width(), target.spec.height());
    }

    private Region(GpuTexture texture, @Nullable Patch patch, int left, int top, int width, int height) {
        this.texture = texture;
        this.patch = patch;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        slotBits = texture.slot << 16;
        signature = DrawList.signature(texture.slot);
        long edges = DrawList.region(left, top, width, height);
        topLeft = (int) edges;
        bottomRight = (int) (edges >>> 32);
    }

    @Override
    public final int width() {
        return width;
    }

    @Override
    public final int height() {
        return height;
    }

    @Override
    public final Image region(int x, int y, int partWidth, int partHeight) {
        checkWithin(x, y, partWidth, partHeight);
        return new Region(texture, patch, left + x, top + y, partWidth, partHeight);
    }

    final boolean holds(int x, int y, int partWidth, int partHeight) {
        return (x | y | partWidth | partHeight) >= 0 && partWidth <= width - x && partHeight <= height - y;
    }

    final void checkWithin(int x, int y, int partWidth, int partHeight) {
        if (!holds(x, y, partWidth, partHeight)) {
            throw new IllegalArgumentException("the " + partWidth + "x" + partHeight + " pixels at " + x + "," + y
                    + " do not lie within the image's " + width + "x" + height);
        }
    }
}
