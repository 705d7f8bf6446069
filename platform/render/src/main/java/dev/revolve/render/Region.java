package dev.revolve.render;

import dev.revolve.api.graphics.Image;
import dev.revolve.spi.render.DrawList;

/** An image: a rectangle of a texture, in the form that a quad holds. */
class Region implements Image {
    final int slot;
    final int slotBits;
    final int signature;
    final int topLeft;
    final int bottomRight;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    Region(int slot, int left, int top, int width, int height) {
        this.slot = slot;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        slotBits = slot << 16;
        signature = DrawList.signature(slot);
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
        return new Region(slot, left + x, top + y, partWidth, partHeight);
    }

    final void checkWithin(int x, int y, int partWidth, int partHeight) {
        if ((x | y | partWidth | partHeight) < 0 || partWidth > width - x || partHeight > height - y) {
            throw new IllegalArgumentException("the " + partWidth + "x" + partHeight + " pixels at " + x + "," + y
                    + " do not lie within the image's " + width + "x" + height);
        }
    }
}
