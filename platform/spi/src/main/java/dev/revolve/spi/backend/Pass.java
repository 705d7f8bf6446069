package dev.revolve.spi.backend;

import dev.revolve.api.graphics.Blend;
import java.lang.foreign.MemorySegment;

/** One frame for a back end: a clear, then batches of quads in order. It is plain data, reused in every frame. */
public final class Pass {
    /** The target's size in pixels. */
    public int width;

    public int height;

    /** {@code 0xRRGGBB}. */
    public int clearColor;

    private final Pool<Source> sources = new Pool<>(Source::new);
    private final Pool<Batch> batches = new Pool<>(Batch::new);

    /** Quads in the layout of {@link DrawList}, on or off the heap. */
    public static final class Source {
        public MemorySegment quads = MemorySegment.NULL;
        public int count;
    }

    /** Quads of one source that share their state. */
    public static final class Batch {
        /** The source's index. */
        public int source;

        public int first;
        public int count;

        /** The slot of the texture, or {@link DrawList#SHAPE_SLOT} if there are only shapes. */
        public int texture;

        /** Whether any quad is a shape; if not, a cheaper shader will do. */
        public boolean shapes;

        public Blend blend = Blend.ALPHA;
        public final Placement placement = new Placement();
    }

    public Pool<Source> sources() {
        return sources;
    }

    public Pool<Batch> batches() {
        return batches;
    }
}
