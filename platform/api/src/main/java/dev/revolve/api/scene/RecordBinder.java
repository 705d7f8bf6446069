package dev.revolve.api.scene;

import static dev.revolve.api.scene.FieldTypes.argument;
import static dev.revolve.api.scene.FieldTypes.erase;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.scene.RecordReader.Fields;
import dev.revolve.api.scene.RecordReader.Items;
import dev.revolve.api.scene.RecordReader.Pairs;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Fits saved values to the types that a record has now. A value is converted only where nothing is lost. */
final class RecordBinder {
    private static final Object NO_FIT = new Object();

    /**
     * What the defaults have in a value's place.
     *
     * @param inContainer if so, it is only an example, which lends nothing but comparators
     */
    private record Default(@Nullable Object value, boolean inContainer) {
        static final Default NONE = new Default(null, true);

        /** The element in the same place, or else the first. */
        Default element(@Nullable Object place) {
            Object example = switch (value) {
                case Map<?, ?> map
                when !map.isEmpty() ->
                    place != null && takes(() -> map.containsKey(place))
                            ? map.get(place)
                            : map.values().iterator().next();
                case List<?> list when place instanceof Integer index && index < list.size() -> list.get(index);
                case Collection<?> items
                when !items.isEmpty() -> items.iterator().next();
                case Object[] items
                when items.length > 0 -> items[place instanceof Integer index && index < items.length ? index : 0];
                case null, default -> null;
            };
            return example == null ? NONE : new Default(example, true);
        }

        Default key() {
            return value instanceof Map<?, ?> map ? new Default(map.keySet(), true).element(null) : NONE;
        }
    }

    private RecordBinder() {}

    @SuppressWarnings("unchecked")
    static <R extends Record> R bind(Fields saved, R defaults) {
        try {
            return (R) record(saved, defaults.getClass(), new Default(defaults, false));
        } catch (Misfit e) {
            throw e.forUser();
        }
    }

    private static Object record(Fields saved, Class<?> type, Default defaults) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            RecordComponent component = components[i];
            String name = component.getName();
            types[i] = component.getType();
            Default fallback = defaults.value instanceof Record given && type.isInstance(given)
                    ? new Default(StateTag.fieldOf(given, component), defaults.inContainer)
                    : Default.NONE;
            try {
                if (saved.values().containsKey(name)) {
                    values[i] = convert(saved.values().get(name), component.getGenericType(), fallback);
                } else {
                    values[i] = fallback.inContainer ? blank(component.getGenericType(), fallback) : fallback.value;
                }
            } catch (Misfit e) {
                throw e.inField(name);
            }
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            Throwable cause = requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(type.getSimpleName() + " refused the saved values: " + cause, cause);
        }
    }

    private static @Nullable Object blank(Type target, Default example) {
        Class<?> type = erase(target);
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return convert(new Items(List.of(), null), target, example);
        }
        if (Map.class.isAssignableFrom(type)) {
            return convert(new Pairs(List.of(), null), target, example);
        }
        return type == String.class ? "" : Array.get(Array.newInstance(type, 1), 0);
    }

    private static @Nullable Object convert(@Nullable Object saved, Type target, Default fallback) {
        Class<?> type = erase(target);
        Class<?> boxed = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
        Object value = switch (saved) {
            case null -> type.isPrimitive() ? NO_FIT : null;
            case Fields fields -> kind(fields, type, fallback);
            case Pairs pairs -> map(pairs, target, fallback);
            case Items items ->
                type.isArray() ? array(items.items(), target, fallback) : collection(items, target, fallback);
            case String name when type.isEnum() -> constant(type, name);
            case Number number -> requireNonNullElse(Numbers.convert(number, boxed), NO_FIT);
            default ->
                saved.getClass().isArray() && saved.getClass() != type
                        ? convert(itemsOf(saved), target, fallback)
                        : saved;
        };
        if (value == NO_FIT || (value != null && !boxed.isInstance(value))) {
            throw Misfit.of(saved, target);
        }
        return value;
    }

    /** Of an array of primitives, whose elements are boxed only as they are asked for. */
    private static Items itemsOf(Object array) {
        return new Items(
                new AbstractList<@Nullable Object>() {
                    @Override
                    public Object get(int index) {
                        Object element = Array.get(array, index);
                        return element instanceof Character character ? (Object) (long) character : element;
                    }

                    @Override
                    public int size() {
                        return Array.getLength(array);
                    }
                },
                null);
    }

    private static Object kind(Fields saved, Class<?> type, Default fallback) {
        for (Class<?> kind : FieldTypes.kindsOf(type)) {
            if (kind.isRecord()
                    && (kind == type
                            || kind.getSimpleName().equals(saved.values().get(StateTag.KIND)))) {
                return record(saved, kind, fallback);
            }
        }
        return NO_FIT;
    }

    private static Object constant(Class<?> type, String name) {
        for (Object constant : requireNonNull(type.getEnumConstants())) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return NO_FIT;
    }

    private static @Nullable Object element(
            @Nullable Object saved, Type target, Default example, @Nullable Object place) {
        try {
            return convert(saved, target, example);
        } catch (Misfit e) {
            throw e.at(place);
        }
    }

    private static Object array(List<@Nullable Object> items, Type target, Default fallback) {
        Type element = FieldTypes.element(target);
        Object array = Array.newInstance(erase(element), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, element(items.get(i), element, fallback.element(i), i));
        }
        return array;
    }

    @SuppressWarnings("unchecked")
    private static Object collection(Items saved, Type target, Default fallback) {
        if (!(container(target, saved.order(), fallback) instanceof Collection<?> result)) {
            return NO_FIT;
        }
        List<@Nullable Object> added = new ArrayList<>(saved.items().size());
        for (int i = 0; i < saved.items().size(); i++) {
            Object value = element(saved.items().get(i), argument(target, 0), fallback.element(i), i);
            added.add(value);
            if (!takes(() -> {
                ((Collection<@Nullable Object>) result).add(value);
                return true;
            })) {
                return NO_FIT;
            }
        }
        checkKept(added, result, result, fallback);
        return result;
    }

    @SuppressWarnings("unchecked")
    private static Object map(Pairs saved, Type target, Default fallback) {
        if (!(container(target, saved.order(), fallback) instanceof Map<?, ?> result)) {
            return NO_FIT;
        }
        List<@Nullable Object> keys = new ArrayList<>(saved.items().size() / 2);
        Default keyExample = fallback.key();
        for (int i = 0; i < saved.items().size(); i += 2) {
            Object key = element(saved.items().get(i), argument(target, 0), keyExample, "a key");
            Object value = element(saved.items().get(i + 1), argument(target, 1), fallback.element(key), key);
            keys.add(key);
            if (!takes(() -> {
                ((Map<@Nullable Object, @Nullable Object>) result).put(key, value);
                return true;
            })) {
                return NO_FIT;
            }
        }
        checkKept(keys, result.keySet(), result, fallback);
        return result;
    }

    /** A field's own default decides its order. Failing that it has the order that was saved, or else its example's. */
    private static @Nullable Object container(Type target, @Nullable SavedOrder saved, Default fallback) {
        Object lender = fallback.value;
        if (choosesOrder(fallback)) {
            return Containers.sorted(target, Containers.comparatorOf(lender), lender);
        }
        Object plain = Containers.empty(target);
        // A bare Collection does not say whether it was a set or a queue, and a list keeps the order of either.
        boolean staysSorted = saved != null
                && (!(plain instanceof List) || Containers.isSorted(lender))
                && (lender == null || Containers.isSorted(lender) || (fallback.inContainer && saved != SavedOrder.OWN));
        if (!Containers.isSorted(plain) && (!staysSorted || Containers.sorted(target, null, lender) == null)) {
            return plain;
        }
        if (saved != null && saved != SavedOrder.OWN) {
            return Containers.sorted(target, saved.comparator, lender);
        }
        if (saved != null && !Containers.isSorted(lender)) {
            throw unknownOrder("was sorted by a comparator of its own, which can't be saved");
        }
        return Containers.sorted(target, Containers.comparatorOf(lender), lender);
    }

    private static boolean choosesOrder(Default fallback) {
        return !fallback.inContainer && Containers.isSorted(fallback.value);
    }

    private static void checkKept(
            List<@Nullable Object> added, Collection<?> kept, Object container, Default fallback) {
        if (kept.size() != added.size()) {
            throw new Misfit("was saved with " + added.size() + " elements, of which only " + kept.size()
                    + " differ from each other now; read it into a list, or read the old record");
        }
        if (Containers.isSorted(container)
                && !choosesOrder(fallback)
                && !Arrays.equals(added.toArray(), kept.toArray())) {
            throw unknownOrder("was saved in another order than it would have now");
        }
    }

    private static Misfit unknownOrder(String problem) {
        return new Misfit(
                problem
                        + "; give the defaults a container with the right comparator in its place, as an element if it is nested");
    }

    /** Some containers refuse null, and sorted ones what they can't compare. */
    private static boolean takes(BooleanSupplier use) {
        try {
            return use.getAsBoolean();
        } catch (NullPointerException | ClassCastException e) {
            return false;
        }
    }
}
