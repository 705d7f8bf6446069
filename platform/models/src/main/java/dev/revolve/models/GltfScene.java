package dev.revolve.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.*;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import de.javagl.jgltf.model.io.*;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.v2.GltfModelCreatorV2;
import dev.revolve.api.graphics.AlphaMode;
import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.spi.media.ModelReader.Part;
import dev.revolve.spi.support.AssetFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's scene into parts, with the nodes' transforms applied. Solid things of one material become one part. */
final class GltfScene {
    private static final long MAX_ELEMENTS = 1 << 26;
    private static final int MOST_SORTED_PARTS = 2048;

    /** What a file may require that changes nothing that is drawn here, or that is understood. */
    private static final Pattern UNDERSTOOD =
            Pattern.compile("KHR_(mesh_quantization|texture_transform|lights_punctual|materials_\\w+)");

    private final Function<String, byte[]> beside;
    private final Map<GltfMaterial, List<Mesh>> byMaterial = new LinkedHashMap<>();
    private final Set<NodeModel> visited = new HashSet<>();
    private long corners;

    GltfScene(Function<String, byte[]> beside) {
        this.beside = beside;
    }

    List<Part> read(byte[] file) throws IOException {
        GltfAssetReader reader = new GltfAssetReader();
        reader.setJsonErrorConsumer(_ -> {});
        if (!(reader.readWithoutReferences(new ByteArrayInputStream(AssetFiles.withoutMark(file)))
                instanceof GltfAssetV2 asset)) {
            throw new AssetException("it is glTF 1.0, or names no version; export it as glTF 2.0");
        }
        GlTF json = asset.getGltf();
        check(json);
        for (GltfReference reference : asset.getBufferReferences()) {
            reference
                    .getTarget()
                    .accept(ByteBuffer.wrap(fileAt(reference.getUri())).order(ByteOrder.LITTLE_ENDIAN));
        }
        // Only the images that are drawn are read, by their names.
        asset.getImageReferences().forEach(reference -> reference.getTarget().accept(ByteBuffer.allocate(0)));
        DefaultGltfModel model = GltfModelCreatorV2.create(asset);
        GltfMaterial.Reader materials = new GltfMaterial.Reader(json, model, this::fileAt);
        List<NodeModel> roots = model.getSceneModels().isEmpty()
                ? model.getNodeModels().stream()
                        .filter(node -> node.getParent() == null)
                        .toList()
                : model.getSceneModels()
                        .get(requireNonNullElse(json.getScene(), 0))
                        .getNodeModels();
        roots.forEach(node -> add(node, materials));
        if (model.getNodeModels().isEmpty()) {
            model.getMeshModels().forEach(mesh -> add(mesh, null, materials));
        }
        return parts();
    }

    private static void check(GlTF json) {
        for (String extension : requireNonNullElse(json.getExtensionsRequired(), List.<String>of())) {
            if (!UNDERSTOOD.matcher(extension).matches()) {
                throw new AssetException("it needs the extension " + extension + "; export it without compression");
            }
        }
        long elements = Stream.ofNullable(json.getAccessors())
                .flatMap(List::stream)
                .mapToLong(each -> each.getCount())
                .sum();
        if (elements > 4 * MAX_ELEMENTS) {
            throw new AssetException(
                    "its accessors hold " + elements + " elements, and the limit is " + 4 * MAX_ELEMENTS);
        }
        // The reader would follow a circle of nodes for ever.
        Map<Integer, Integer> parents = new HashMap<>();
        for (int node = 0; json.getNodes() != null && node < json.getNodes().size(); node++) {
            for (int child : requireNonNullElse(json.getNodes().get(node).getChildren(), List.<Integer>of())) {
                for (Integer above = node; above != null; above = parents.get(above)) {
                    if (above == child) {
                        throw new AssetException("its node " + child + " is its own ancestor");
                    }
                }
                parents.put(child, node);
            }
        }
    }

    private byte[] fileAt(String uri) {
        if (uri.matches("[A-Za-z][A-Za-z0-9+.-]*:.*|/.*")) {
            throw new AssetException("it refers to " + uri + ", which is not a path from the model's folder");
        }
        return beside.apply(URLDecoder.decode(uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8)
                .replace('\\', '/'));
    }

    private void add(NodeModel node, GltfMaterial.Reader materials) {
        if (visited.add(node)) {
            node.getMeshModels().forEach(mesh -> add(mesh, node, materials));
            node.getChildren().forEach(child -> add(child, materials));
        }
    }

    private void add(MeshModel mesh, @Nullable NodeModel node, GltfMaterial.Reader materials) {
        for (MeshPrimitiveModel primitive : mesh.getMeshPrimitiveModels()) {
            GltfMaterial material = materials.of(primitive.getMaterialModel());
            float[] weights = node != null && node.getWeights() != null ? node.getWeights() : mesh.getWeights();
            Mesh triangles =
                    new GltfPrimitive(primitive).toMesh(node, requireNonNullElse(weights, new float[0]), material);
            corners += triangles.indices().length;
            if (corners > MAX_ELEMENTS) {
                throw new AssetException("it has more than the limit of " + MAX_ELEMENTS + " indices");
            }
            if (triangles.indices().length > 0) {
                byMaterial.computeIfAbsent(material, _ -> new ArrayList<>()).add(triangles);
            }
        }
    }

    private List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        byMaterial.forEach((look, meshes) -> {
            boolean sorted =
                    look.material().alphaMode() == AlphaMode.BLEND && parts.size() + meshes.size() <= MOST_SORTED_PARTS;
            for (Mesh mesh : sorted ? meshes : List.of(MeshJoiner.join(meshes))) {
                parts.add(new Part(mesh, look.material(), look.texture()));
            }
        });
        return parts;
    }
}
