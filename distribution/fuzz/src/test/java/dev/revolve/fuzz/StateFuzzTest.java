package dev.revolve.fuzz;

import dev.revolve.api.input.Key;
import dev.revolve.api.scene.State;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

public class StateFuzzTest extends Fuzzing {
    sealed interface Thing {}

    record Item(String name, Key key, float[] places) implements Thing {}

    record Whole(
            int count,
            byte[] raw,
            List<Item> items,
            SortedMap<String, Set<Long>> sets,
            Thing best,
            Deque<Double> queue) {}

    private static Whole sample() {
        Item item = new Item("ёж", Key.A, new float[] {1, 2});
        return new Whole(
                7,
                new byte[3],
                List.of(item, item),
                new TreeMap<>(Map.of("a", Set.of(5L))),
                item,
                new ArrayDeque<>(List.of(0.5)));
    }

    @Override
    protected List<byte[]> seeds() {
        return List.of(State.of(sample()).bytes());
    }

    @Override
    protected boolean takes(byte[] input) {
        try {
            return State.of(1, input).read(sample()) != null;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
