package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import java.util.List;

/** The vertices and indices of all parts of one model. */
public class Geometry extends Resource {
    /** A range of the indices. */
    public record Part(int firstIndex, int indexCount, Bounds bounds) {}

    public final Part[] parts;
    public final Bounds bounds;
    private final int[] vertices;
    private final int[] indices;

    public Geometry(int[] vertices, int[] indices, List<Part> parts) {
        this.vertices = vertices;
        this.indices = indices;
        this.parts = parts.toArray(Part[]::new);
        bounds = Bounds.of(vertices, 0, vertices.length / Device.VERTEX_WORDS);
    }

    public long bytes() {
        return (long) Integer.BYTES * (vertices.length + indices.length);
    }

    @Override
    protected final void upload(Device device) {
        device.createMesh(slot, vertices, indices);
    }

    @Override
    final void delete(Device device) {
        device.deleteMesh(slot);
    }
}
