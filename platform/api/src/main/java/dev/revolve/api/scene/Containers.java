package dev.revolve.api.scene;

import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the empty collection or map that a saved one is read into. */
final class Containers {
    /** An interface gets the first of these that implements it. */
    private static final List<Class<?>> USUAL = List.of(
            ArrayList.class, LinkedHashSet.class, ArrayDeque.class, TreeSet.class, LinkedHashMap.class, TreeMap.class);

    private Containers() {}

    /** Null if the JDK has none of that type. A sorted one has the natural order. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    static @Nullable Object empty(Type declared) {
        Class<?> type = FieldTypes.erase(declared);
        Class<?> key = FieldTypes.erase(FieldTypes.argument(declared, 0));
        if (key.isEnum() && type == EnumSet.class) {
            return EnumSet.noneOf((Class) key);
        }
        return key.isEnum() && type == EnumMap.class ? new EnumMap(key) : construct(type);
    }

    /**
     * Null if no sorted container has that type.
     *
     * @param like a sorted container, whose kind decides where the type leaves the choice
     */
    static @Nullable Object sorted(Type declared, @Nullable Comparator<?> order, @Nullable Object like) {
        return Stream.of(
                        new TreeSet<>(order),
                        new TreeMap<>(order),
                        new PriorityQueue<>(order),
                        new ConcurrentSkipListSet<>(order),
                        new ConcurrentSkipListMap<>(order),
                        new PriorityBlockingQueue<>(1, order))
                .map(Object.class::cast)
                .filter(FieldTypes.erase(declared)::isInstance)
                .min(Comparator.comparing(made -> made instanceof Queue != like instanceof Queue))
                .orElse(null);
    }

    static boolean isSorted(@Nullable Object container) {
        return container instanceof SortedSet
                || container instanceof SortedMap
                || container instanceof PriorityQueue
                || container instanceof PriorityBlockingQueue;
    }

    /** Null for the natural order. */
    static @Nullable Comparator<?> comparatorOf(@Nullable Object container) {
        return switch (container) {
            case SortedSet<?> set -> set.comparator();
            case SortedMap<?, ?> map -> map.comparator();
            case PriorityQueue<?> queue -> queue.comparator();
            case PriorityBlockingQueue<?> queue -> queue.comparator();
            case null, default -> null;
        };
    }

    private static @Nullable Object construct(Class<?> type) {
        Class<?> made =
                USUAL.stream().filter(type::isAssignableFrom).findFirst().orElse(type);
        try {
            return made.getPackageName().startsWith("java.util")
                    ? made.getConstructor().newInstance()
                    : null;
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
