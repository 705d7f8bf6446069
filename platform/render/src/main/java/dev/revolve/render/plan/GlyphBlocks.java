package dev.revolve.render.plan;

import dev.revolve.render.drawlist.QuadBuffer;
import dev.revolve.spi.backend.FramePlan;
import dev.revolve.spi.render.DrawList;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The glyphs' quads as sources, in blocks, so that text that stands still is not sent to the GPU again. */
final class GlyphBlocks {
    private static final int QUADS = 1024;
    private static final int BYTES = QUADS * DrawList.QUAD_BYTES;

    private final QuadBuffer glyphs;
    private final FramePlan plan;
    private MemorySegment[] blocks = {};
    private long[] changedIn = {};

    GlyphBlocks(QuadBuffer glyphs, FramePlan plan) {
        this.glyphs = glyphs;
        this.plan = plan;
        followGrowth();
    }

    void followGrowth() {
        MemorySegment all = glyphs.segment();
        blocks = new MemorySegment[(int) Math.ceilDiv(all.byteSize(), BYTES)];
        Arrays.setAll(blocks, block -> all.asSlice((long) block * BYTES));
        changedIn = new long[blocks.length];
    }

    /** The quads from this one to the last have just been written. */
    void changedFrom(int first) {
        int end = Math.min(Math.ceilDiv(glyphs.count(), QUADS), changedIn.length);
        for (int block = first / QUADS; block < end; block++) {
            changedIn[block] = plan.number;
        }
    }

    /** They lie at the start of the stream. */
    void addToPlan() {
        int bytes = glyphs.count() * DrawList.QUAD_BYTES;
        for (int block = 0; block * BYTES < bytes; block++) {
            FramePlan.Source source = plan.sources.add();
            source.data = blocks[block];
            source.offset = block * BYTES;
            source.bytes = Math.min(BYTES, bytes - source.offset);
            source.changedIn = changedIn[block];
        }
    }
}
