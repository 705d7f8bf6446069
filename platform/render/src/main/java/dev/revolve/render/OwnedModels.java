package dev.revolve.render;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.HeightMap;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.Terrain;
import dev.revolve.spi.support.AssetFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The models of one owner. */
record OwnedModels(AssetFiles files, Holdings holdings, Store store, Decoders decoders) {
    Holdings.Held<LoadedModel> load(String path) {
        LoadedModel model = new LoadedModel(ModelFile.load(path, files, store, decoders), null, store, holdings::drop);
        return held(model, changed -> {
            Set<String> references = ((ModelFile) model.geometry).references.keySet();
            if (!changed.equals(path)
                    && references.stream()
                            .noneMatch(each -> AssetFiles.beside(path, each).equals(changed))) {
                return Holdings.Reload.NOT_LOADED;
            }
            model.replace(files.naming("model", path, () -> ModelFile.load(path, files, store, decoders)));
            return Holdings.Reload.DONE;
        });
    }

    Model of(Mesh mesh, Material material) {
        MeshPacker packed = new MeshPacker(List.of(mesh));
        return dress(store.meshes.add(new Geometry(packed.vertices, packed.indices, packed.parts), null), material);
    }

    Model of(Model shape, Material material) {
        return dress(store.meshes.retain(((LoadedModel) shape).geometry), material);
    }

    Terrain of(HeightMap map, Material material) {
        return (Terrain) dress(store.meshes.add(new TerrainGrid(map), null), material);
    }

    /** Takes over the geometry. */
    private LoadedModel dress(Geometry geometry, Material material) {
        Look look;
        try {
            look = Look.of(material, store);
        } catch (RuntimeException e) {
            store.meshes.release(geometry);
            throw e;
        }
        LoadedModel model = geometry instanceof TerrainGrid
                ? new LoadedModel.OfTerrain(geometry, look, store, holdings::drop)
                : new LoadedModel(geometry, look, store, holdings::drop);
        // Only a redeploy makes it anew from a file that has changed.
        return holdings.keep(held(
                model,
                changed -> geometry instanceof ModelFile && changed.matches("(?i).*\\.(gltf|glb|bin|obj)")
                        ? Holdings.Reload.IMPOSSIBLE
                        : Holdings.Reload.NOT_LOADED));
    }

    private Holdings.Held<LoadedModel> held(LoadedModel model, Function<String, Holdings.Reload> reload) {
        try {
            store.models.add(model, null);
        } catch (AssetException e) {
            model.free();
            throw e;
        }
        return new Holdings.Held<>(
                model,
                () -> model.geometry.bytes() / Math.max(1, model.geometry.users),
                () -> store.models.release(model),
                reload);
    }
}
