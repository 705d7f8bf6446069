package dev.revolve.api.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Collects the vertices of the shapes that {@link Mesh} offers. */
final class MeshBuilder {
    private static final int MOST_SIDES = 4096;

    private final List<Vector3> positions = new ArrayList<>();
    private final List<Vector3> normals = new ArrayList<>();
    private final List<Vector3> uvs = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    /** A rectangle, by its centre and its half sides as they are seen from the front. */
    void face(Vector3 centre, Vector3 right, Vector3 up) {
        int first = positions.size();
        for (int v = 0; v < 2; v++) {
            for (int u = 0; u < 2; u++) {
                add(centre.plus(right.times(2 * u - 1)).plus(up.times(1 - 2 * v)), right.cross(up), u, v);
            }
        }
        quad(first, first + 2);
    }

    /** A level ring, whose normals point so far out and up. It may be joined to the ring before. */
    void ring(int sides, float radius, float y, float out, float up, float v, boolean joined) {
        if (sides < 3 || sides > MOST_SIDES) {
            throw new IllegalArgumentException("a shape has from 3 to " + MOST_SIDES + " sides, not " + sides);
        }
        int first = positions.size();
        for (int i = 0; i <= sides; i++) {
            float sin = (float) Math.sin(2 * Math.PI * (i % sides) / sides);
            float cos = (float) Math.cos(2 * Math.PI * (i % sides) / sides);
            add(
                    new Vector3(radius * sin, y, radius * cos),
                    new Vector3(out * sin, up, out * cos),
                    (float) i / sides,
                    v);
            if (joined && i < sides) {
                quad(first - sides - 1 + i, first + i);
            }
        }
    }

    private void add(Vector3 position, Vector3 normal, float u, float v) {
        positions.add(position);
        normals.add(normal.unit());
        uvs.add(new Vector3(u, v, 0));
    }

    private void quad(int topLeft, int bottomLeft) {
        indices.add(topLeft).add(bottomLeft).add(bottomLeft + 1);
        indices.add(topLeft).add(bottomLeft + 1).add(topLeft + 1);
    }

    Mesh build() {
        return new Mesh(
                flat(positions, 3),
                flat(normals, 3),
                flat(uvs, 2),
                new int[0],
                indices.build().toArray());
    }

    private static float[] flat(List<Vector3> vectors, int width) {
        float[] all = new float[vectors.size() * width];
        for (int i = 0; i < vectors.size(); i++) {
            Vector3 each = vectors.get(i);
            System.arraycopy(new float[] {each.x(), each.y(), each.z()}, 0, all, i * width, width);
        }
        return all;
    }
}
