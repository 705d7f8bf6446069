package dev.revolve.render;

import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.Terrain;
import dev.revolve.api.graphics.Vector3;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One owner's model: geometry that may be shared, in its own materials or in another. */
class LoadedModel extends Resource implements Model {
    /** Replaced when its file changes. */
    volatile Geometry geometry;

    private final @Nullable Look look;
    private final Store store;
    private final Consumer<LoadedModel> onClose;

    /** Takes over the geometry and the look. Without a look, the geometry is a {@link ModelFile}. */
    LoadedModel(Geometry geometry, @Nullable Look look, Store store, Consumer<LoadedModel> onClose) {
        this.geometry = geometry;
        this.look = look;
        this.store = store;
        this.onClose = onClose;
    }

    /** A model of a {@link TerrainGrid}. */
    static final class OfTerrain extends LoadedModel implements Terrain {
        OfTerrain(Geometry grid, Look look, Store store, Consumer<LoadedModel> onClose) {
            super(grid, look, store, onClose);
        }

        @Override
        public float heightAt(float x, float z) {
            return ((TerrainGrid) geometry).heightAt(x, z);
        }
    }

    final Look lookOf(Geometry current, int part) {
        return look != null ? look : ((ModelFile) current).looks[part];
    }

    final void replace(Geometry newer) {
        Geometry before = geometry;
        geometry = newer;
        store.meshes.release(before);
    }

    @Override
    public final Vector3 min() {
        return geometry.bounds.min;
    }

    @Override
    public final Vector3 max() {
        return geometry.bounds.max;
    }

    @Override
    public final void close() {
        onClose.accept(this);
    }

    @Override
    final void free() {
        store.meshes.release(geometry);
        if (look != null) {
            store.textures.release(look.texture());
        }
    }
}
