package dev.revolve.api.scene;

import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Makes the empty collection or map that a saved one is read into. */
final class Containers {
    /** An interface gets the first of these that implements it. */
    private static final List<Class<?>> USUAL = List.of(
            ArrayList.class, LinkedHashSet.class, ArrayDeque.class, TreeSet.class, LinkedHashMap.class, TreeMap.class);

    private Containers() {}

    /**
     * Null if the JDK has none of that type.
     *
     * @param like the field's default, which lends its comparator, since code can't be saved
     */
    @SuppressWarnings({"unchecked", "rawtypes"})
    static @Nullable Object empty(Type declared, @Nullable Object like) {
        Class<?> type = FieldTypes.erase(declared);
        Class<?> key = FieldTypes.erase(FieldTypes.argument(declared, 0));
        Object container = switch (like) {
            case SortedSet<?> sorted -> new TreeSet<>(sorted.comparator());
            case SortedMap<?, ?> sorted -> new TreeMap<>(sorted.comparator());
            case PriorityQueue<?> queue -> new PriorityQueue<>(queue.comparator());
            case null, default -> {
                if (key.isEnum() && type == EnumSet.class) {
                    yield EnumSet.noneOf((Class) key);
                }
                yield key.isEnum() && type == EnumMap.class ? new EnumMap(key) : construct(type);
            }
        };
        return type.isInstance(container) ? container : null;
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
