package dev.revolve.models;

import static java.util.stream.Collectors.toCollection;

import dev.revolve.api.graphics.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts faces of many corners into triangles. The OBJ library's fan is right only for convex ones. */
final class Polygons {
    /** Clipping ears takes the square of the corners, or more. Larger faces are the caps of round things. */
    private static final int MOST_CLIPPED = 512;

    private Polygons() {}

    static Vector3 normalOf(List<Vector3> outline) {
        Vector3 sum = Vector3.ZERO;
        for (int i = 2; i < outline.size(); i++) {
            sum = sum.plus(outline.get(i - 1)
                    .minus(outline.getFirst())
                    .cross(outline.get(i).minus(outline.getFirst())));
        }
        return sum.unit();
    }

    /** Three corners for each triangle. */
    static List<Integer> triangulate(List<Vector3> outline, Vector3 normal) {
        List<Integer> left = IntStream.range(0, outline.size()).boxed().collect(toCollection(ArrayList::new));
        List<Integer> triangles = new ArrayList<>();
        for (int at = 1, misses = 0;
                left.size() > 3 && misses < left.size() && outline.size() <= MOST_CLIPPED;
                at %= left.size()) {
            List<Integer> ear = List.of(
                    left.get(Math.floorMod(at - 1, left.size())), left.get(at), left.get((at + 1) % left.size()));
            if (isEar(outline, ear, left, normal)) {
                triangles.addAll(ear);
                left.remove(/* index */ at);
                misses = 0;
            } else {
                at++;
                misses++;
            }
        }
        for (int i = 2; i < left.size(); i++) {
            triangles.addAll(List.of(left.getFirst(), left.get(i - 1), left.get(i)));
        }
        return triangles;
    }

    private static boolean isEar(List<Vector3> outline, List<Integer> ear, List<Integer> left, Vector3 normal) {
        List<Vector3> corners = ear.stream().map(outline::get).toList();
        return turn(corners.get(0), corners.get(1), corners.get(2), normal) > 0
                && left.stream()
                        .map(outline::get)
                        .filter(point -> !corners.contains(point))
                        .noneMatch(point -> IntStream.range(0, 3)
                                .allMatch(i -> turn(corners.get(i), corners.get((i + 1) % 3), point, normal) >= 0));
    }

    private static float turn(Vector3 from, Vector3 via, Vector3 to, Vector3 normal) {
        return via.minus(from).cross(to.minus(from)).dot(normal);
    }
}
