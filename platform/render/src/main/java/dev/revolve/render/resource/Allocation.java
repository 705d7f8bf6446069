package dev.revolve.render.resource;

import java.util.List;
import java.util.stream.Stream;

/**
 * Memory that counts against an {@link Owner}.
 *
 * @param key what takes the memory; an owner pays for it once, however many of its assets share it
 */
public record Allocation(Object key, Kind kind, long heapBytes, long deviceBytes) {
    /** What is limited in number. Two versions of a scene at their limits leave slots for all others. */
    public enum Kind {
        MEMORY("", Integer.MAX_VALUE),
        TEXTURE("textures and render targets", 30_000),
        MODEL("models", 30_000),
        FONT("fonts", 1024),
        SHADER("shaders", 1024);

        final String plural;
        final int limit;

        Kind(String plural, int limit) {
            this.plural = plural;
            this.limit = limit;
        }
    }

    public static Allocation onHeap(Object key, long bytes) {
        return new Allocation(key, Kind.MEMORY, bytes, 0);
    }

    public static List<Allocation> join(List<Allocation> some, List<Allocation> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}
