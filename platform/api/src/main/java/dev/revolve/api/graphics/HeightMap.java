package dev.revolve.api.graphics;

/**
 * A grid of heights. Its first point is at the origin, its rows run along x, and they follow each other along z.
 *
 * @param spacing the distance between neighbouring points
 * @param colors one for each point, or none
 * @param textureSize how far one copy of the material's texture reaches
 */
public record HeightMap(int columns, int rows, float[] heights, float spacing, int[] colors, float textureSize) {
    /** The most points along a side. */
    public static final int MAX_SIDE = 4097;

    /** Throws {@link IllegalArgumentException} if the sizes don't fit each other. */
    public HeightMap {
        if (Math.min(columns, rows) < 2 || Math.max(columns, rows) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a height map has from 2 to " + MAX_SIDE + " points on a side, not " + columns + "x" + rows);
        }
        if (heights.length != columns * rows || (colors.length != 0 && colors.length != heights.length)) {
            throw new IllegalArgumentException("a height map needs one height, and one colour or none, for each point");
        }
        if (!(spacing > 0 && textureSize > 0)) {
            throw new IllegalArgumentException("a height map's spacing and texture size must be above 0");
        }
    }

    /** One that the texture covers once. */
    public static HeightMap of(int columns, int rows, float[] heights, float spacing) {
        return new HeightMap(columns, rows, heights, spacing, new int[0], spacing * (Math.max(columns, rows) - 1));
    }

    public HeightMap withColors(int[] argb) {
        return new HeightMap(columns, rows, heights, spacing, argb, textureSize);
    }

    public HeightMap withTextureSize(float size) {
        return new HeightMap(columns, rows, heights, spacing, colors, size);
    }
}
