package dev.revolve.models;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.model.*;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.revolve.api.graphics.AlphaMode;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Wrap;
import dev.revolve.spi.media.ModelReader.TextureFile;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn of a glTF material: its base colour, its emission and its roughness.
 *
 * @param uvTransform two rows of three, from KHR_texture_transform
 */
record GltfMaterial(Material material, @Nullable TextureFile texture, int uvSet, float[] uvTransform) {
    private static final GltfMaterial DEFAULT =
            new GltfMaterial(Material.of(Color.WHITE), null, 0, new float[] {1, 0, 0, 0, 1, 0});

    /** Reads each material and image of one file once. */
    static final class Reader {
        private final GlTF json;
        private final Map<MaterialModel, Integer> numbers = new HashMap<>();
        private final Function<String, byte[]> files;
        private final Map<MaterialModel, GltfMaterial> materials = new HashMap<>();
        private final Map<ImageModel, byte[]> images = new HashMap<>();

        Reader(GlTF json, GltfModel model, Function<String, byte[]> files) {
            this.json = json;
            this.files = files;
            model.getMaterialModels().forEach(material -> numbers.put(material, numbers.size()));
        }

        GltfMaterial of(@Nullable MaterialModel source) {
            return source instanceof MaterialModelV2 known && numbers.containsKey(known)
                    ? materials.computeIfAbsent(known, _ -> read(known))
                    : DEFAULT;
        }

        private GltfMaterial read(MaterialModelV2 source) {
            var raw = json.getMaterials().get(requireNonNull(numbers.get(source)));
            float[] base = source.getBaseColorFactor();
            // Without its texture, the factor of an emission would light up the whole surface.
            float[] glow = source.getEmissiveTexture() == null ? source.getEmissiveFactor() : new float[3];
            TextureModel texture = source.getBaseColorTexture();
            boolean textured = texture != null && texture.getImageModel() != null;
            Material material = new Material(
                    Colors.ofLinear(base[0], base[1], base[2], base[3]),
                    null,
                    wrapOf(textured ? texture.getWrapS() : null),
                    wrapOf(textured ? texture.getWrapT() : null),
                    AlphaMode.valueOf(source.getAlphaMode().name()),
                    source.getAlphaCutoff(),
                    source.isDoubleSided(),
                    raw.getExtensions() == null || !raw.getExtensions().containsKey("KHR_materials_unlit"),
                    Colors.ofLinear(glow[0], glow[1], glow[2], 1),
                    1 - source.getRoughnessFactor());
            if (!textured) {
                return new GltfMaterial(material, null, 0, DEFAULT.uvTransform);
            }
            Map<?, ?> moved = extension(raw.getPbrMetallicRoughness().getBaseColorTexture(), "KHR_texture_transform");
            int uvSet = moved.get("texCoord") instanceof Number set
                    ? set.intValue()
                    : requireNonNullElse(source.getBaseColorTexcoord(), 0);
            return new GltfMaterial(material, fileOf(texture), uvSet, transformOf(moved));
        }

        private TextureFile fileOf(TextureModel texture) {
            ImageModel image = texture.getImageModel();
            boolean external = image.getUri() != null && !image.getUri().startsWith("data:");
            byte[] content = images.computeIfAbsent(image, _ -> {
                if (external) {
                    return files.apply(image.getUri());
                }
                ByteBuffer data = image.getImageData();
                byte[] bytes = new byte[data.remaining()];
                data.get(data.position(), bytes);
                return bytes;
            });
            return new TextureFile(
                    external ? image.getUri() : requireNonNullElse(image.getName(), "within it"),
                    content,
                    Objects.equals(texture.getMagFilter(), GltfConstants.GL_NEAREST) ? Filter.PIXELS : Filter.SMOOTH);
        }
    }

    private static Map<?, ?> extension(GlTFProperty owner, String name) {
        return owner.getExtensions() != null && owner.getExtensions().get(name) instanceof Map<?, ?> found
                ? found
                : Map.of();
    }

    private static float[] transformOf(Map<?, ?> moved) {
        double angle = moved.get("rotation") instanceof Number turn ? turn.doubleValue() : 0;
        float cos = (float) Math.cos(angle);
        float sin = (float) Math.sin(angle);
        float scaleU = number(moved.get("scale"), 0, 1);
        float scaleV = number(moved.get("scale"), 1, 1);
        return new float[] {
            cos * scaleU,
            sin * scaleV,
            number(moved.get("offset"), 0, 0),
            -sin * scaleU,
            cos * scaleV,
            number(moved.get("offset"), 1, 0)
        };
    }

    private static float number(@Nullable Object list, int index, float fallback) {
        return list instanceof List<?> numbers && numbers.get(index) instanceof Number number
                ? number.floatValue()
                : fallback;
    }

    private static Wrap wrapOf(@Nullable Integer mode) {
        return switch (requireNonNullElse(mode, GltfConstants.GL_REPEAT)) {
            case GltfConstants.GL_CLAMP_TO_EDGE -> Wrap.CLAMP;
            case GltfConstants.GL_MIRRORED_REPEAT -> Wrap.MIRROR;
            default -> Wrap.REPEAT;
        };
    }
}
