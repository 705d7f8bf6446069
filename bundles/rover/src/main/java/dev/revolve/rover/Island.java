package dev.revolve.rover;

import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.HeightMap;
import dev.revolve.api.graphics.Terrain;
import dev.revolve.api.graphics.Vector3;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The land: hills that sink into the sea all round, and the same in every game. */
final class Island {
    static final int POINTS = 257;
    static final float SPACING = 1.5f;
    static final float SIZE = (POINTS - 1) * SPACING;
    static final float SEA_LEVEL = 0;

    private static final int SAND = 0xE3CF9B;
    private static final int GRASS = 0x5FA463;
    private static final int MOSS = 0x3D7F58;
    private static final int ROCK = 0x8A8795;

    private Island() {}

    static HeightMap shape() {
        float[] heights = new float[POINTS * POINTS];
        int[] colors = new int[heights.length];
        for (int i = 0; i < heights.length; i++) {
            int row = i / POINTS;
            float x = i % POINTS * SPACING;
            float z = row * SPACING;
            float out = (float) Math.hypot(x - SIZE / 2, z - SIZE / 2) / (SIZE / 2);
            float height = 30 * noise(x / 70, z / 70)
                    + 9 * noise(x / 24, z / 24)
                    + 1.2f * noise(x / 7, z / 7)
                    - 5
                    - 42 * out * out * out;
            int green = mix(GRASS, MOSS, noise(x / 11 + 40, z / 11));
            heights[i] = height;
            colors[i] = Color.rgb(mix(mix(SAND, green, (height - 1) / 2), ROCK, (height - 21) / 4));
        }
        return HeightMap.of(POINTS, POINTS, heights, SPACING).withColors(colors);
    }

    /** Places on dry land, within a distance of the middle. */
    static List<Vector3> places(Terrain land, long seed, int count, float reach) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> {
                    float x = SIZE / 2 + random.nextFloat(-reach, reach);
                    float z = SIZE / 2 + random.nextFloat(-reach, reach);
                    return new Vector3(x, land.heightAt(x, z), z);
                })
                .filter(place ->
                        place.y() > SEA_LEVEL + 2 && Math.hypot(place.x() - SIZE / 2, place.z() - SIZE / 2) > 14)
                .limit(count)
                .toList();
    }

    /** Smooth, and from 0 to 1. */
    private static float noise(float x, float z) {
        int column = (int) x;
        int row = (int) z;
        float across = ease(x - column);
        float near = corner(column, row) + across * (corner(column + 1, row) - corner(column, row));
        float far = corner(column, row + 1) + across * (corner(column + 1, row + 1) - corner(column, row + 1));
        return near + ease(z - row) * (far - near);
    }

    private static float ease(float share) {
        return share * share * (3 - 2 * share);
    }

    private static float corner(int column, int row) {
        return new SplittableRandom(column * 7919L + row * 104_729L).nextFloat();
    }

    private static int mix(int from, int to, float amount) {
        float share = Math.clamp(amount, 0, 1);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }
}
