package dev.revolve.diagnostics.heap;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the bytes that some objects keep alive, in bounded time and room, while they go on changing. Of a large
 * container it measures two samples. The first takes in what the elements share, and the second stands for the rest.
 */
final class HeapEstimate {
    private static final int MOST_OBJECTS = 150_000;
    private static final int SAMPLE = 64;
    private static final int SMALLEST_SAMPLE = 4;
    private static final int NODE_BYTES = 32;
    private static final int DEEPEST_SAMPLING = 32;

    /** Each of their nodes leads to all the others, so they are sampled by their iterators. */
    private static final Set<Class<?>> LINKED = Set.of(
            LinkedList.class,
            LinkedHashMap.class,
            TreeMap.class,
            ConcurrentLinkedQueue.class,
            ConcurrentLinkedDeque.class,
            ConcurrentSkipListMap.class,
            LinkedBlockingQueue.class,
            LinkedBlockingDeque.class);

    /** @param whole false if there were too many objects, so that the true size is larger */
    record Size(long bytes, boolean whole) {}

    private final ObjectFields fields;
    private final Predicate<Object> isForeign;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private HeapEstimate(ObjectFields fields, Predicate<Object> isForeign) {
        this.fields = fields;
        this.isForeign = isForeign;
    }

    /** @param isForeign says which objects belong to somebody else, with all that they lead to */
    static Size of(Collection<?> roots, ObjectFields fields, Predicate<Object> isForeign) {
        HeapEstimate estimate = new HeapEstimate(fields, isForeign);
        estimate.seen.addAll(roots);
        long bytes = estimate.walk(new ArrayDeque<>(estimate.seen), 0);
        return new Size(bytes, !estimate.isSpent());
    }

    private boolean isSpent() {
        return seen.size() >= MOST_OBJECTS;
    }

    /** Large containers come last, so that no sample is charged with what can be reached without it. */
    private long walk(Deque<Object> open, int depth) {
        Deque<Object> large = new ArrayDeque<>();
        long bytes = 0;
        for (Object object = open.poll(); object != null; object = open.poll()) {
            bytes += fields.sizeOf(object);
            if (depth < DEEPEST_SAMPLING && lengthOf(object) > 4 * sampleAt(depth)) {
                large.add(object);
            } else if (object instanceof Object[] elements) {
                for (Object element : elements) {
                    reach(element, open);
                }
            } else if (!object.getClass().isArray()) {
                fields.forEachReference(object, next -> reach(next, open));
            }
        }
        for (Object container : large) {
            bytes += container instanceof Object[] elements ? sample(elements, depth) : sampleLinked(container, depth);
        }
        return bytes;
    }

    private void reach(@Nullable Object object, Deque<Object> open) {
        if (object != null && !isSpent() && !isForeign.test(object) && seen.add(object)) {
            open.add(object);
        }
    }

    /** Containers within containers get smaller samples, or their product would use up the budget. */
    private static int sampleAt(int depth) {
        return Math.max(SMALLEST_SAMPLE, SAMPLE >> 2 * Math.min(depth, 3));
    }

    private static int lengthOf(Object object) {
        if (object instanceof Object[] elements) {
            return elements.length;
        }
        return LINKED.contains(object.getClass()) ? elementsOf(object).size() : 0;
    }

    private static Collection<?> elementsOf(Object linked) {
        return linked instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) linked;
    }

    private long sample(Object[] elements, int depth) {
        int filled = 0;
        for (Object element : elements) {
            filled += element == null ? 0 : 1;
        }
        int stride = Math.max(1, filled / (2 * sampleAt(depth))) | 1;
        List<Object> chosen = new ArrayList<>();
        int index = 0;
        for (Object element : elements) {
            if (element != null && index++ % stride == 0) {
                chosen.add(element);
            }
        }
        return extrapolate(chosen, filled, depth);
    }

    private long sampleLinked(Object linked, int depth) {
        int count = lengthOf(linked);
        int stride = Math.max(1, count / (2 * sampleAt(depth))) | 1;
        List<Object> chosen = new ArrayList<>();
        // The whole length is tried first. If its owner changes it meanwhile, the first few will do.
        for (int attempt = 0; attempt < SAMPLE && chosen.size() < sampleAt(depth); attempt++) {
            chosen.clear();
            pick(elementsOf(linked), attempt == 0 ? stride : 1, 2 * sampleAt(depth), linked instanceof Map, chosen);
        }
        return (long) count * NODE_BYTES + extrapolate(chosen, count, depth);
    }

    private static void pick(Collection<?> elements, int stride, int most, boolean entries, List<Object> chosen) {
        try {
            Iterator<?> iterator = elements.iterator();
            for (int index = 0; chosen.size() < most && iterator.hasNext(); index++) {
                Object element = iterator.next();
                if (index % stride == 0) {
                    chosen.add(
                            entries && element instanceof Map.Entry<?, ?> entry
                                    ? new Parts(entry.getKey(), entry.getValue())
                                    : new Parts(element, null));
                }
            }
        } catch (RuntimeException e) {
            // It was changed under the iterator.
        }
    }

    /** An element of a linked container, without the node that would lead on to the others. */
    private record Parts(@Nullable Object first, @Nullable Object second) {}

    private long extrapolate(List<Object> chosen, int count, int depth) {
        long[] halves = new long[2];
        for (int half = 0; half < halves.length; half++) {
            Deque<Object> open = new ArrayDeque<>();
            for (int i = half; i < chosen.size(); i += 2) {
                if (chosen.get(i) instanceof Parts(var first, var second)) {
                    reach(first, open);
                    reach(second, open);
                } else {
                    reach(chosen.get(i), open);
                }
            }
            halves[half] = walk(open, depth + 1);
        }
        int second = chosen.size() / 2;
        // The smaller half sets the rate, so that one huge element is not taken for the rule.
        long each = second == 0 ? 0 : Math.min(halves[0], halves[1]) / second;
        return halves[0] + halves[1] + each * Math.max(0, count - chosen.size());
    }
}
