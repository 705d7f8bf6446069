package dev.revolve.models;

import de.javagl.jgltf.model.*;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.api.graphics.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One primitive's triangles where its node, or its skin at rest, puts them. Points and lines give none. */
final class GltfPrimitive {
    private final MeshPrimitiveModel primitive;

    GltfPrimitive(MeshPrimitiveModel primitive) {
        this.primitive = primitive;
    }

    Mesh toMesh(@Nullable NodeModel node, float[] morphWeights, GltfMaterial material) {
        float[] positions = morphed("POSITION", morphWeights);
        float[] normals = morphed("NORMAL", morphWeights);
        int count = positions.length / 3;
        float[] matrix = node == null ? MathUtils.createIdentity4x4() : node.computeGlobalTransform(null);
        IntFunction<float[]> matrices = node != null && node.getSkinModel() != null && floats("JOINTS_0").length > 0
                ? skin(node.getSkinModel())
                : _ -> matrix;
        for (int i = 0; i < count; i++) {
            transform(matrices.apply(i), positions, normals, 3 * i);
        }
        int[] corners = corners(count, count > 0 && determinant(matrices.apply(0)) < 0);
        Mesh mesh = new Mesh(
                positions, normals, uvs(count, material), colors(count), corners.length == 0 ? new int[3] : corners);
        return corners.length == 0 ? Mesh.of(new float[0]) : normals.length > 0 ? mesh : faceted(mesh);
    }

    private float[] floats(String attribute) {
        return floats(primitive.getAttributes().get(attribute));
    }

    private static float[] floats(@Nullable AccessorModel accessor) {
        if (accessor == null) {
            return new float[0];
        }
        AccessorData data = accessor.getAccessorData();
        float[] values = new float[data.getTotalNumComponents()];
        for (int i = 0; i < values.length; i++) {
            values[i] = switch (data) {
                case AccessorFloatData real -> real.get(i);
                case AccessorByteData small -> scaled(small.getInt(i), accessor, small.isUnsigned() ? 255 : 127);
                case AccessorShortData wide -> scaled(wide.getInt(i), accessor, wide.isUnsigned() ? 65535 : 32767);
                default -> throw new IllegalArgumentException("an attribute is of 32-bit integers");
            };
        }
        return values;
    }

    private static float scaled(int value, AccessorModel accessor, float greatest) {
        return accessor.isNormalized() ? Math.max(-1, value / greatest) : value;
    }

    private float[] morphed(String attribute, float[] weights) {
        float[] values = floats(attribute);
        for (int target = 0;
                target < Math.min(weights.length, primitive.getTargets().size());
                target++) {
            float[] change = weights[target] == 0
                    ? new float[0]
                    : floats(primitive.getTargets().get(target).get(attribute));
            for (int i = 0; i < change.length; i++) {
                values[i] += weights[target] * change[i];
            }
        }
        return values;
    }

    private IntFunction<float[]> skin(SkinModel skin) {
        List<NodeModel> nodes = skin.getJoints();
        float[][] bones = new float[nodes.size()][16];
        for (int i = 0; i < bones.length; i++) {
            float[] unbind = skin.getInverseBindMatrices() == null
                    ? MathUtils.createIdentity4x4()
                    : skin.getInverseBindMatrix(i, null);
            MathUtils.mul4x4(nodes.get(i).computeGlobalTransform(null), unbind, bones[i]);
        }
        List<float[]> joints = List.of(floats("JOINTS_0"), floats("JOINTS_1"));
        List<float[]> weights = List.of(floats("WEIGHTS_0"), floats("WEIGHTS_1"));
        return vertex -> {
            float[] mixed = new float[16];
            for (int i = 0; i < (joints.get(1).length > 0 ? 8 : 4); i++) {
                float weight = weights.get(i / 4)[4 * vertex + i % 4];
                for (int cell = 0; cell < 16 && weight != 0; cell++) {
                    mixed[cell] += weight * bones[(int) joints.get(i / 4)[4 * vertex + i % 4]][cell];
                }
            }
            return mixed;
        };
    }

    private static Vector3 vector(float[] values, int at) {
        return new Vector3(values[at], values[at + 1], values[at + 2]);
    }

    private static void put(Vector3 vector, float[] values, int at) {
        values[at] = vector.x();
        values[at + 1] = vector.y();
        values[at + 2] = vector.z();
    }

    private static float determinant(float[] matrix) {
        return vector(matrix, 0).dot(vector(matrix, 4).cross(vector(matrix, 8)));
    }

    private static void transform(float[] matrix, float[] positions, float[] normals, int at) {
        Vector3 x = vector(matrix, 0);
        Vector3 y = vector(matrix, 4);
        Vector3 z = vector(matrix, 8);
        put(
                x.times(positions[at])
                        .plus(y.times(positions[at + 1]))
                        .plus(z.times(positions[at + 2]))
                        .plus(vector(matrix, 12)),
                positions,
                at);
        if (normals.length > 0) {
            Vector3 normal = y.cross(z)
                    .times(normals[at])
                    .plus(z.cross(x).times(normals[at + 1]))
                    .plus(x.cross(y).times(normals[at + 2]));
            put(normal.times(Math.signum(determinant(matrix))).unit(), normals, at);
        }
    }

    private int[] corners(int vertices, boolean mirrored) {
        int[] listed = primitive.getIndices() == null
                ? IntStream.range(0, vertices).toArray()
                : indices(primitive.getIndices().getAccessorData());
        int mode = primitive.getMode();
        int triangles = switch (vertices == 0 ? GltfConstants.GL_POINTS : mode) {
            case GltfConstants.GL_TRIANGLES -> listed.length / 3;
            case GltfConstants.GL_TRIANGLE_STRIP, GltfConstants.GL_TRIANGLE_FAN -> Math.max(0, listed.length - 2);
            default -> 0;
        };
        int[] corners = new int[3 * triangles];
        for (int i = 0; i < triangles; i++) {
            int first = mode == GltfConstants.GL_TRIANGLES ? 3 * i : i;
            int turn = mirrored != (mode == GltfConstants.GL_TRIANGLE_STRIP && i % 2 == 1) ? 1 : 0;
            corners[3 * i] = listed[mode == GltfConstants.GL_TRIANGLE_FAN ? 0 : first];
            corners[3 * i + 1] = listed[first + 1 + turn];
            corners[3 * i + 2] = listed[first + 2 - turn];
        }
        if (Arrays.stream(corners).anyMatch(corner -> corner < 0 || corner >= vertices)) {
            throw new IllegalArgumentException("a triangle uses a vertex that is not there");
        }
        return corners;
    }

    private static int[] indices(AccessorData data) {
        return IntStream.range(0, data.getTotalNumComponents())
                .map(i -> switch (data) {
                    case AccessorByteData small -> small.getInt(i);
                    case AccessorShortData wide -> wide.getInt(i);
                    case AccessorIntData widest -> widest.get(i);
                    default -> throw new IllegalArgumentException("its indices are not whole numbers");
                })
                .toArray();
    }

    private float[] uvs(int count, GltfMaterial material) {
        float[] given = floats("TEXCOORD_" + material.uvSet());
        float[] uvs = new float[2 * count];
        float[] rows = material.uvTransform();
        for (int at = 0; at < given.length; at += 2) {
            uvs[at] = rows[0] * given[at] + rows[1] * given[at + 1] + rows[2];
            uvs[at + 1] = rows[3] * given[at] + rows[4] * given[at + 1] + rows[5];
        }
        return uvs;
    }

    private int[] colors(int count) {
        float[] given = floats("COLOR_0");
        int width = given.length / Math.max(1, count);
        int[] colors = new int[count];
        Arrays.setAll(
                colors,
                i -> width == 0
                        ? Color.WHITE
                        : Colors.ofLinear(
                                given[width * i],
                                given[width * i + 1],
                                given[width * i + 2],
                                width == 4 ? given[4 * i + 3] : 1));
        return colors;
    }

    /** The specification asks for flat shading where there are no normals. */
    private static Mesh faceted(Mesh mesh) {
        int[] corners = mesh.indices();
        float[] positions = new float[3 * corners.length];
        float[] normals = new float[positions.length];
        float[] uvs = new float[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            System.arraycopy(mesh.positions(), 3 * corners[i], positions, 3 * i, 3);
            System.arraycopy(mesh.uvs(), 2 * corners[i], uvs, 2 * i, 2);
        }
        for (int at = 0; at < positions.length; at += 3) {
            int first = at / 9 * 9;
            Vector3 origin = vector(positions, first);
            put(
                    vector(positions, first + 3)
                            .minus(origin)
                            .cross(vector(positions, first + 6).minus(origin))
                            .unit(),
                    normals,
                    at);
        }
        return new Mesh(
                positions,
                normals,
                uvs,
                Arrays.stream(corners).map(corner -> mesh.colors()[corner]).toArray(),
                IntStream.range(0, corners.length).toArray());
    }
}
