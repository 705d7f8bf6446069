package dev.revolve.render;

import dev.revolve.spi.backend.Device;
import java.util.List;

/** The vertices and indices of all parts of one model. */
class Geometry extends Resource {
    /** A range of the indices. */
    record Part(int firstIndex, int indexCount, Bounds bounds) {}

    final Part[] parts;
    final Bounds bounds;
    private final int[] vertices;
    private final int[] indices;

    Geometry(int[] vertices, int[] indices, List<Part> parts) {
        this.vertices = vertices;
        this.indices = indices;
        this.parts = parts.toArray(Part[]::new);
        bounds = Bounds.of(vertices, 0, vertices.length / Device.VERTEX_WORDS);
    }

    long bytes() {
        return (long) Integer.BYTES * (vertices.length + indices.length);
    }

    @Override
    final void upload(Device device) {
        device.createMesh(slot, vertices, indices);
    }

    @Override
    final void delete(Device device) {
        device.deleteMesh(slot);
    }
}
