package dev.revolve.diagnostics.heap;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads the size and the references of any object. It takes {@code Unsafe}, since reflection can't look into the JDK's
 * collections, and would run a class's initialiser to read its static fields.
 */
final class ObjectFields {
    private static final int HEADER_BYTES = 12;
    private static final int ARRAY_HEADER_BYTES = 16;
    private static final int ALIGNMENT = 8;
    private static final int REFERENCE_BYTES = 4;
    private static final Map<Class<?>, Integer> PRIMITIVE_BYTES = Map.of(
            long.class,
            8,
            double.class,
            8,
            int.class,
            4,
            float.class,
            4,
            short.class,
            2,
            char.class,
            2,
            byte.class,
            1,
            boolean.class,
            1);

    private static final MethodHandle OFFSET = unsafe("objectFieldOffset", long.class, Field.class);
    private static final MethodHandle STATIC_OFFSET = unsafe("staticFieldOffset", long.class, Field.class);
    private static final MethodHandle STATIC_BASE = unsafe("staticFieldBase", Object.class, Field.class);
    private static final MethodHandle GET = unsafe("getObject", Object.class, Object.class, long.class);

    private interface Reader {
        @Nullable
        Object read(Object owner) throws Throwable;
    }

    private record Layout(long bytes, List<Reader> references) {}

    private final Map<Class<?>, Layout> layouts = new HashMap<>();

    private static MethodHandle unsafe(String name, Class<?> result, Class<?>... parameters) {
        try {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            Field instance = type.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return MethodHandles.publicLookup()
                    .findVirtual(type, name, methodType(result, parameters))
                    .bindTo(instance.get(null));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    long sizeOf(Object object) {
        Class<?> type = object.getClass();
        long bytes = type.isArray()
                ? ARRAY_HEADER_BYTES + (long) Array.getLength(object) * bytesOf(type.componentType())
                : layoutOf(type).bytes();
        return Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT;
    }

    /** Of an object that is no array. What a {@link Reference} refers to is left out. */
    void forEachReference(Object object, Consumer<Object> action) {
        for (Reader reader : layoutOf(object.getClass()).references()) {
            read(reader, object, action);
        }
    }

    static void forEachStatic(Class<?> type, Consumer<Object> action) {
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                read(
                        type.isRecord()
                                ? reflect(field)
                                : _ -> (Object) GET.invokeExact((Object) STATIC_BASE.invokeExact(field), (long)
                                        STATIC_OFFSET.invokeExact(field)),
                        type,
                        action);
            }
        }
    }

    private static void read(Reader reader, Object owner, Consumer<Object> action) {
        Object value;
        try {
            value = reader.read(owner);
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            // A lambda or a record of the JDK's own; the estimate does without it.
            return;
        }
        if (value != null) {
            action.accept(value);
        }
    }

    private Layout layoutOf(Class<?> type) {
        return layouts.computeIfAbsent(type, ObjectFields::examine);
    }

    private static Layout examine(Class<?> type) {
        long bytes = HEADER_BYTES;
        List<Reader> references = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Reference.class; each = each.getSuperclass()) {
            for (Field field : fieldsOf(each)) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    bytes += bytesOf(field.getType());
                    if (!field.getType().isPrimitive()) {
                        references.add(readerOf(field));
                    }
                }
            }
        }
        return new Layout(bytes, references);
    }

    private static Reader readerOf(Field field) {
        try {
            long offset = (long) OFFSET.invokeExact(field);
            return owner -> (Object) GET.invokeExact(owner, offset);
        } catch (Throwable e) {
            // Unsafe refuses records and lambdas.
            return reflect(field);
        }
    }

    private static Reader reflect(Field field) {
        return field.trySetAccessible() ? field::get : _ -> null;
    }

    private static Field[] fieldsOf(Class<?> type) {
        try {
            return type.getDeclaredFields();
        } catch (LinkageError e) {
            // A field's type is an optional import that is missing.
            return new Field[0];
        }
    }

    private static int bytesOf(Class<?> type) {
        return PRIMITIVE_BYTES.getOrDefault(type, REFERENCE_BYTES);
    }
}
