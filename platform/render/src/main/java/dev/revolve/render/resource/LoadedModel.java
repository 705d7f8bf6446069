package dev.revolve.render.resource;

import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.Terrain;
import dev.revolve.api.graphics.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One owner's model: geometry that may be shared, in its own materials or in another. */
public class LoadedModel extends Resource implements Model {
    /** Replaced when its file changes. */
    public volatile Geometry geometry;

    private final @Nullable PackedMaterial material;
    private final ResourceRegistry registry;
    private final Consumer<LoadedModel> onClose;

    /** Takes over the geometry and the material. Without a material, the geometry is a {@link ModelFile}. */
    public LoadedModel(
            Geometry geometry,
            @Nullable PackedMaterial material,
            ResourceRegistry registry,
            Consumer<LoadedModel> onClose) {
        this.geometry = geometry;
        this.material = material;
        this.registry = registry;
        this.onClose = onClose;
    }

    /** A model of a {@link TerrainGrid}. */
    public static final class OfTerrain extends LoadedModel implements Terrain {
        public OfTerrain(
                Geometry grid, PackedMaterial material, ResourceRegistry registry, Consumer<LoadedModel> onClose) {
            super(grid, material, registry, onClose);
        }

        @Override
        public float heightAt(float x, float z) {
            return ((TerrainGrid) geometry).heightAt(x, z);
        }
    }

    public final PackedMaterial materialOf(Geometry current, int part) {
        return material != null ? material : ((ModelFile) current).materials[part];
    }

    public final void replace(Geometry newer) {
        Geometry before = geometry;
        geometry = newer;
        registry.meshes.release(before);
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
    public final List<Allocation> allocations() {
        List<Allocation> all = new ArrayList<>(geometry.allocations());
        all.add(new Allocation(this, Allocation.Kind.MODEL, 0, 0));
        if (material != null) {
            all.addAll(material.texture().allocations());
        }
        return all;
    }

    @Override
    public final void free() {
        registry.meshes.release(geometry);
        if (material != null) {
            registry.textures.release(material.texture());
        }
    }
}
