package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Material;
import dev.revolve.launcher.support.Hashes;
import dev.revolve.spi.backend.TextureSpec;
import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.ModelReader;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.support.AssetFiles;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A model as it was read from its files, with its own materials. Versions of a bundle share it while the files are the same. */
final class ModelFile extends Geometry {
    /** An OBJ file loads without its materials, and is another model once they are there. */
    private static final String MISSING = "";

    final Look[] looks;

    /** The hash of each file that it refers to, or {@link #MISSING}, by its path from the model's folder. */
    final Map<String, String> references;

    private final Store store;

    private ModelFile(MeshPacker packed, List<Look> looks, Map<String, String> references, Store store) {
        super(packed.vertices, packed.indices, packed.parts);
        this.looks = looks.toArray(Look[]::new);
        this.references = references;
        this.store = store;
    }

    /** The caller must release it. */
    static ModelFile load(String path, AssetFiles files, Store store, Decoders decoders) {
        byte[] content = files.read(path);
        String key = Hashes.of(content);
        if (store.meshes.share(key) instanceof ModelFile known) {
            if (known.isCurrent(path, files)) {
                return known;
            }
            store.meshes.release(known);
        }
        Map<String, String> references = new HashMap<>();
        List<ModelReader.Part> parts = decoders.models().get().read(path, content, relative -> {
            references.put(relative, MISSING);
            byte[] file = readBeside(path, relative, files);
            references.put(relative, Hashes.of(file));
            return file;
        });
        MeshPacker packed =
                new MeshPacker(parts.stream().map(ModelReader.Part::mesh).toList());
        List<Look> looks = new ArrayList<>();
        try {
            parts.forEach(part -> looks.add(lookOf(part, store, decoders.media())));
            return store.meshes.add(new ModelFile(packed, looks, references, store), key);
        } catch (RuntimeException e) {
            looks.forEach(look -> store.textures.release(look.texture()));
            throw e;
        }
    }

    private boolean isCurrent(String path, AssetFiles files) {
        return references.entrySet().stream()
                .allMatch(each -> hashBeside(path, each.getKey(), files).equals(each.getValue()));
    }

    private static String hashBeside(String path, String relative, AssetFiles files) {
        try {
            return Hashes.of(readBeside(path, relative, files));
        } catch (AssetException e) {
            return MISSING;
        }
    }

    private static byte[] readBeside(String path, String relative, AssetFiles files) {
        try {
            return files.read(AssetFiles.beside(path, relative));
        } catch (AssetException | InvalidPathException e) {
            throw new AssetException("it refers to " + relative + ", and " + e.getMessage(), e);
        }
    }

    private static Look lookOf(ModelReader.Part part, Store store, Media media) {
        ModelReader.TextureFile file = part.texture();
        Material material = part.material();
        if (file == null) {
            return Look.of(material, store);
        }
        String key = Hashes.of(file.content()) + file.filter() + material.wrapU() + material.wrapV();
        GpuTexture texture = store.textures.share(key);
        if (texture == null) {
            try {
                Pixels pixels = media.decodeImage(file.content());
                store.images.checkSize(pixels.width(), pixels.height());
                TextureSpec spec = new TextureSpec(
                        pixels.width(),
                        pixels.height(),
                        TextureSpec.Kind.SURFACE,
                        file.filter(),
                        material.wrapU(),
                        material.wrapV());
                texture = store.textures.add(new Surface(pixels, 0, 0, spec), key);
            } catch (AssetException e) {
                throw new AssetException("its texture " + file.name() + " can't be used: " + e.getMessage(), e);
            }
        }
        return Look.of(material, texture);
    }

    @Override
    long bytes() {
        return super.bytes()
                + Arrays.stream(looks)
                        .map(Look::texture)
                        .distinct()
                        .mapToLong(texture -> texture instanceof Surface surface ? surface.bytes() : 0)
                        .sum();
    }

    @Override
    void free() {
        Arrays.stream(looks).forEach(look -> store.textures.release(look.texture()));
    }
}
