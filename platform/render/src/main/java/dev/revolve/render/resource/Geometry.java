package dev.revolve.render.resource;

import dev.revolve.spi.backend.Device;
import java.util.List;

/** The vertices and indices of all parts of one model. */
public class Geometry extends Resource {
    /** A range of the indices. */
    public record Part(int firstIndex, int indexCount, Bounds bounds) {}

    public final Part[] parts;
    public final Bounds bounds;
    private int[] vertices;
    private int[] indices;

    public Geometry(int[] vertices, int[] indices, List<Part> parts) {
        this.vertices = vertices;
        this.indices = indices;
        this.parts = parts.toArray(Part[]::new);
        bounds = Bounds.of(vertices, 0, vertices.length / Device.VERTEX_WORDS);
    }

    @Override
    public List<Allocation> allocations() {
        long bytes = (long) Integer.BYTES * vertices.length + (long) Integer.BYTES * indices.length;
        return List.of(new Allocation(this, Allocation.Kind.MEMORY, bytes, bytes));
    }

    @Override
    protected void free() {
        vertices = new int[0];
        indices = vertices;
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
