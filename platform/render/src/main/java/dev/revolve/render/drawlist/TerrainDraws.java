package dev.revolve.render.drawlist;

import dev.revolve.render.resource.Bounds;
import dev.revolve.render.resource.TerrainGrid;

/** Draws the chunks of a terrain that are in view, each at the level of detail for its distance. */
final class TerrainDraws {
    /**
     * Within this many chunks there is full detail, and each doubling of the distance halves it. It is above 1, so the
     * levels of two neighbours differ by one at most, which the index patterns can stitch.
     */
    private static final float FULL_DETAIL_CHUNKS = 2.7f;

    private final Frustum frustum;

    /** The centre of the first chunk from the eye, and the steps to the next along x and z. */
    private final float[] start = new float[3];

    private final float[] alongX = new float[3];
    private final float[] alongZ = new float[3];
    private float squareAdjustment;
    private float fullDetail;

    TerrainDraws(Frustum frustum) {
        this.frustum = frustum;
    }

    void add(CheckedDrawList drawList, TerrainGrid grid, CheckedDrawList.Draw group, int item, int at) {
        int[] words = drawList.instances.array;
        measure(grid, words, at);
        float stretch = Frustum.stretch(words, at);
        for (int chunk = 0; chunk < grid.chunks.length; chunk++) {
            Bounds bounds = grid.chunks[chunk];
            if (frustum.sees(
                    Frustum.centre(bounds, words, at),
                    Frustum.centre(bounds, words, at + 4),
                    Frustum.centre(bounds, words, at + 8),
                    bounds.radius * stretch)) {
                int pattern = patternOf(chunk % grid.chunksAcross, chunk / grid.chunksAcross);
                CheckedDrawList.Draw draw = drawList.addDraw(group, item);
                draw.items = 1;
                draw.baseVertex = chunk * TerrainGrid.CHUNK_VERTICES;
                draw.firstIndex = TerrainGrid.firstIndexOf(pattern);
                draw.indexCount = TerrainGrid.firstIndexOf(pattern + 1) - draw.firstIndex;
            }
        }
    }

    private void measure(TerrainGrid grid, int[] words, int at) {
        float side = TerrainGrid.CELLS * grid.spacing;
        float above = 0;
        float upLength =
                Frustum.length(Frustum.get(words, at + 1), Frustum.get(words, at + 5), Frustum.get(words, at + 9));
        for (int axis = 0; axis < 3; axis++) {
            int row = at + 4 * axis;
            float eye = axis == 0 ? frustum.eyeX : axis == 1 ? frustum.eyeY : frustum.eyeZ;
            alongX[axis] = Frustum.get(words, row) * side;
            alongZ[axis] = Frustum.get(words, row + 2) * side;
            start[axis] = (alongX[axis] + alongZ[axis]) / 2
                    + Frustum.get(words, row + 1) * grid.bounds.y
                    + Frustum.get(words, row + 3)
                    - eye;
            above += start[axis] * Frustum.get(words, row + 1) / upLength;
        }
        // Height counts only beyond the terrain's own, or an eye on a peak would see the peak coarsely.
        float beyond = Math.max(0, Math.abs(above) - (grid.bounds.max.y() - grid.bounds.y) * upLength);
        squareAdjustment = beyond * beyond - above * above;
        fullDetail = FULL_DETAIL_CHUNKS * side * Frustum.stretch(words, at);
    }

    private int patternOf(int x, int z) {
        int level = levelOf(x, z);
        return level * TerrainGrid.EDGE_SETS
                | (levelOf(x - 1, z) > level ? TerrainGrid.LOW_X : 0)
                | (levelOf(x + 1, z) > level ? TerrainGrid.HIGH_X : 0)
                | (levelOf(x, z - 1) > level ? TerrainGrid.LOW_Z : 0)
                | (levelOf(x, z + 1) > level ? TerrainGrid.HIGH_Z : 0);
    }

    private int levelOf(int x, int z) {
        float square = squareAdjustment;
        for (int axis = 0; axis < 3; axis++) {
            float offset = start[axis] + alongX[axis] * x + alongZ[axis] * z;
            square += offset * offset;
        }
        int doublings = Math.getExponent((float) Math.sqrt(Math.max(0, square)) / fullDetail) + 1;
        return Math.clamp(doublings, 0, TerrainGrid.LEVELS - 1);
    }
}
