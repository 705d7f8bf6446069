package dev.revolve.render.drawlist;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** A growing array of words, which can be given to a device as it is. */
public final class IntList {
    int[] array = new int[0];
    public int size;
    private MemorySegment segment = MemorySegment.ofArray(array);

    /** Makes room for that many in all, keeping those that are there, and returns the array. */
    int[] reserve(int total) {
        if (total > array.length) {
            array = Arrays.copyOf(array, Math.max(total, 2 * array.length));
            segment = MemorySegment.ofArray(array);
        }
        return array;
    }

    public MemorySegment segment() {
        return segment;
    }
}
