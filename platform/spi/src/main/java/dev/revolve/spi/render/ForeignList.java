package dev.revolve.spi.render;

import java.lang.foreign.MemorySegment;

/** A draw list that native code wrote. It is reused. */
public final class ForeignList {
    public MemorySegment commands = MemorySegment.NULL;
    public MemorySegment quads = MemorySegment.NULL;
    public MemorySegment instances = MemorySegment.NULL;
    public int commandBytes;
    public int quadCount;
    public int instanceCount;

    /** Of the quads after the last command. */
    public int signature;
}
