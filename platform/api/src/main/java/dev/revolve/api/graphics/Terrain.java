package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/** A model of a height map. Only the chunks in view are drawn, and far ones with fewer triangles. */
@ProviderType
public interface Terrain extends Model {
    /** The height of the surface as it is drawn from close by. Beyond the edge it is the edge's. */
    float heightAt(float x, float z);
}
