package dev.revolve.diagnostics.heap;

import dev.revolve.diagnostics.heap.Census.Holding;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** Decides which holder has filled the heap. */
final class LeakFinder {
    private LeakFinder() {}

    /**
     * The one that has grown most, since a bundle may rightly hold much. If more of the growth can't be measured than that,
     * it lies behind too many objects, or in the variables of a thread.
     *
     * @param before the bytes of each at an earlier time; empty if the heap filled too fast for that
     * @param growth by how much the heap has grown since then
     */
    static <T> Optional<T> find(Map<T, Holding> now, Map<T, Long> before, long growth) {
        Comparator<T> byGrowth = Comparator.comparingLong(holder -> growthOf(holder, now, before));
        Optional<T> largest =
                now.keySet().stream().max(byGrowth).filter(holder -> growthOf(holder, now, before) > growth / 10);
        long unseen = growth
                - now.keySet().stream()
                        .mapToLong(holder -> growthOf(holder, now, before))
                        .sum();
        return largest.filter(holder -> growthOf(holder, now, before) >= unseen)
                .or(() -> now.entrySet().stream()
                        .filter(entry -> !entry.getValue().whole())
                        .map(Map.Entry::getKey)
                        .max(byGrowth))
                // Whoever only makes garbage has soon allocated many times the heap.
                .or(() -> now.entrySet().stream()
                        .filter(entry -> entry.getValue().allocated() > Math.max(unseen / 2, growth / 10))
                        .min(Comparator.comparingLong(entry -> entry.getValue().allocated()))
                        .map(Map.Entry::getKey))
                .or(() -> largest.filter(holder -> growthOf(holder, now, before) > growth / 4));
    }

    private static <T> long growthOf(T holder, Map<T, Holding> now, Map<T, Long> before) {
        Holding holding = now.get(holder);
        return holding == null ? 0 : holding.bytes() - before.getOrDefault(holder, 0L);
    }
}
