package dev.revolve.arena;

import dev.revolve.api.arena.World;
import dev.revolve.api.scene.NamedValues;
import dev.revolve.api.scene.Tick;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What a match is to be. The level's arguments and the tool's requests both speak it.
 *
 * @param ids each side's bot, or {@link Human#ID}
 * @param pods in each team, or 0 for what suits both bots
 * @param limitMillis what a bot may take for one step; 0 is no limit
 */
record Terms(
        List<String> ids, List<String> configs, long seed, int pods, int seconds, boolean debug, long limitMillis) {
    static final List<String> SIDES = List.of("left", "right");
    static final int USUAL_PODS = 3;

    private static final int LONGEST_SECONDS = 1_000_000;

    /** Throws {@link IllegalArgumentException} for a value that can't be meant. */
    static Terms read(NamedValues values, long usualSeed) {
        return new Terms(
                SIDES.stream().map(side -> values.getString(side, "")).toList(),
                SIDES.stream()
                        .map(side -> values.getString(side + ".config", ""))
                        .toList(),
                values.getLong("seed", usualSeed),
                within(values, "pods", 0, 0, World.MAX_PODS),
                within(values, "seconds", 90, 1, LONGEST_SECONDS),
                values.getBoolean("debug", true),
                within(values, "time-limit", 500, 0, Integer.MAX_VALUE));
    }

    private static int within(NamedValues values, String name, int usual, int least, int most) {
        long value = values.getLong(name, usual);
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    name + " can't be " + value + "; use " + Math.max(1, least) + " to " + most);
        }
        return (int) value;
    }

    Terms with(List<String> otherIds, long otherSeed, int otherPods) {
        return new Terms(otherIds, configs, otherSeed, otherPods, seconds, debug, limitMillis);
    }

    int ticks() {
        return seconds * Tick.RATE;
    }

    /** A team's luck goes with the team and not with its side, so that changing sides mirrors the match. */
    long[] teamSeeds() {
        SplittableRandom random = new SplittableRandom(seed);
        long first = random.nextLong();
        long second = random.nextLong();
        boolean inOrder = (ids.get(0) + "\n" + configs.get(0)).compareTo(ids.get(1) + "\n" + configs.get(1)) <= 0;
        return inOrder ? new long[] {first, second} : new long[] {second, first};
    }
}
