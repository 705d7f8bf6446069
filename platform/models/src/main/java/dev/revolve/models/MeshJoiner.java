package dev.revolve.models;

import dev.revolve.api.graphics.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** Joins meshes that have all their arrays into one. */
final class MeshJoiner {
    private MeshJoiner() {}

    static Mesh join(List<Mesh> meshes) {
        int vertices = meshes.stream().mapToInt(mesh -> mesh.colors().length).sum();
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices);
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices);
        FloatBuffer uvs = FloatBuffer.allocate(2 * vertices);
        IntBuffer colors = IntBuffer.allocate(vertices);
        IntBuffer indices = IntBuffer.allocate(
                meshes.stream().mapToInt(mesh -> mesh.indices().length).sum());
        for (Mesh mesh : meshes) {
            for (int index : mesh.indices()) {
                indices.put(colors.position() + index);
            }
            positions.put(mesh.positions());
            normals.put(mesh.normals());
            uvs.put(mesh.uvs());
            colors.put(mesh.colors());
        }
        return new Mesh(positions.array(), normals.array(), uvs.array(), colors.array(), indices.array());
    }
}
