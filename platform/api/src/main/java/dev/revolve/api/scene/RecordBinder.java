package dev.revolve.api.scene;

import static dev.revolve.api.scene.FieldTypes.argument;
import static dev.revolve.api.scene.FieldTypes.erase;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.scene.RecordReader.Fields;
import dev.revolve.api.scene.RecordReader.Pairs;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fits saved values to the types that a record has now. A value is converted only where nothing is lost. */
final class RecordBinder {
    private static final Object NO_FIT = new Object();

    private RecordBinder() {}

    @SuppressWarnings("unchecked")
    static <R extends Record> R bind(Fields saved, R defaults) {
        return (R) record(saved, defaults.getClass(), defaults);
    }

    private static Object record(Fields saved, Class<?> type, @Nullable Record defaults) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            RecordComponent component = components[i];
            String name = component.getName();
            types[i] = component.getType();
            Object fallback = defaults == null ? null : StateTag.fieldOf(defaults, component);
            if (saved.values().containsKey(name)) {
                values[i] = convert(saved.values().get(name), component.getGenericType(), fallback, name);
            } else {
                values[i] = defaults == null ? blank(component.getGenericType(), name) : fallback;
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

    private static @Nullable Object blank(Type target, String field) {
        Class<?> type = erase(target);
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return convert(List.of(), target, null, field);
        }
        if (Map.class.isAssignableFrom(type)) {
            return convert(new Pairs(List.of()), target, null, field);
        }
        return type == String.class ? "" : Array.get(Array.newInstance(type, 1), 0);
    }

    private static @Nullable Object convert(
            @Nullable Object saved, Type target, @Nullable Object fallback, String field) {
        Class<?> type = erase(target);
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        Object value = switch (saved) {
            case null -> type.isPrimitive() ? NO_FIT : null;
            case Fields fields -> kind(fields, type, fallback);
            case Pairs pairs -> map(pairs.items(), target, fallback, field);
            case List<?> items ->
                type.isArray() ? array(items, target, field) : collection(items, target, fallback, field);
            case String name when type.isEnum() -> constant(type, name);
            case Number number -> number(number, boxed);
            default -> saved;
        };
        if (value == NO_FIT || (value != null && !boxed.isInstance(value))) {
            String what = saved instanceof Fields || saved instanceof Pairs || saved instanceof List
                    ? "a structure"
                    : "'" + saved + "'";
            throw new IllegalArgumentException(
                    "the field '" + field + "' was saved as " + what + ", which does not fit " + target.getTypeName()
                            + "; rename the field to start it afresh, or read the old record");
        }
        return value;
    }

    private static Object kind(Fields saved, Class<?> type, @Nullable Object fallback) {
        for (Class<?> kind : FieldTypes.kindsOf(type)) {
            if (kind.isRecord()
                    && (kind == type
                            || kind.getSimpleName().equals(saved.values().get(StateTag.KIND)))) {
                return record(saved, kind, kind.isInstance(fallback) ? (Record) fallback : null);
            }
        }
        return NO_FIT;
    }

    private static Object number(Number saved, Class<?> type) {
        if (type == Double.class) {
            return saved.doubleValue();
        }
        if (type == Float.class) {
            return saved.floatValue();
        }
        long whole = saved.longValue();
        if (saved instanceof Double real && real != (double) whole) {
            return NO_FIT;
        }
        if (type == Integer.class && whole == (int) whole) {
            return (int) whole;
        }
        if (type == Short.class && whole == (short) whole) {
            return (short) whole;
        }
        if (type == Byte.class && whole == (byte) whole) {
            return (byte) whole;
        }
        if (type == Character.class && whole == (char) whole) {
            return (char) whole;
        }
        return type == Long.class ? (Object) whole : NO_FIT;
    }

    private static Object constant(Class<?> type, String name) {
        for (Object constant : requireNonNull(type.getEnumConstants())) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return NO_FIT;
    }

    private static Object array(List<?> items, Type target, String field) {
        Type element = FieldTypes.element(target);
        Object array = Array.newInstance(erase(element), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, convert(items.get(i), element, null, field));
        }
        return array;
    }

    @SuppressWarnings("unchecked")
    private static Object collection(List<?> items, Type target, @Nullable Object fallback, String field) {
        if (!(Containers.empty(target, fallback) instanceof Collection<?> result)) {
            return NO_FIT;
        }
        for (Object item : items) {
            Object value = convert(item, argument(target, 0), null, field);
            if (!takes(() -> ((Collection<@Nullable Object>) result).add(value))) {
                return NO_FIT;
            }
        }
        return result;
    }

    @SuppressWarnings("unchecked")
    private static Object map(List<@Nullable Object> items, Type target, @Nullable Object fallback, String field) {
        if (!(Containers.empty(target, fallback) instanceof Map<?, ?> result)) {
            return NO_FIT;
        }
        for (int i = 0; i < items.size(); i += 2) {
            Object key = convert(items.get(i), argument(target, 0), null, field);
            Object value = convert(items.get(i + 1), argument(target, 1), null, field);
            if (!takes(() -> ((Map<@Nullable Object, @Nullable Object>) result).put(key, value))) {
                return NO_FIT;
            }
        }
        return result;
    }

    /** Some containers refuse null, and sorted ones what they can't compare. */
    private static boolean takes(Runnable adding) {
        try {
            adding.run();
            return true;
        } catch (NullPointerException | ClassCastException e) {
            return false;
        }
    }
}
