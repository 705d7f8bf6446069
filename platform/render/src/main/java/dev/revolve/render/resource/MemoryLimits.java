package dev.revolve.render.resource;

/** How much memory one owner's assets may take, which follows from the size of the Java heap. */
public record MemoryLimits(long maxHeap) {
    private static final long MIB = 1 << 20;
    private static final int ARRAY_HEADER_BYTES = 16;

    public static MemoryLimits ofThisJvm() {
        return new MemoryLimits(Runtime.getRuntime().maxMemory());
    }

    /** The other half is the room in which a scene is ended and another loads. */
    long heapBytes() {
        return maxHeap / 2;
    }

    /** A software driver takes it from the system, of which the heap is a quarter by default. */
    long deviceBytes() {
        return maxHeap;
    }

    /** Of all glyphs that are kept, whoever draws them. */
    public long glyphPixels() {
        return Math.min(16 << 20, maxHeap / 8 / Integer.BYTES);
    }

    /** The collector gives a large array whole regions of the heap, which can be twice its size. */
    long heapCost(long bytes) {
        long region = Math.clamp(Long.highestOneBit(maxHeap / 2048 * 2 - 1), MIB, 32 * MIB);
        return bytes + ARRAY_HEADER_BYTES < region / 2
                ? bytes
                : Math.ceilDiv(bytes + ARRAY_HEADER_BYTES, region) * region;
    }

    public static String inMebibytes(long bytes) {
        return Math.ceilDiv(bytes, MIB) + " MiB";
    }
}
