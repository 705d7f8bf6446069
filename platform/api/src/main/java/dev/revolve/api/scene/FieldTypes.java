package dev.revolve.api.scene;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the declared type of a record's field says, which is all that a reader has to go by. */
final class FieldTypes {
    private static final Set<Class<?>> PLAIN = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private FieldTypes() {}

    static boolean isReadable(Type declared) {
        Class<?> type = erase(declared);
        if (type.isArray()) {
            return isReadable(element(declared));
        }
        if (type == Iterable.class || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type)) {
            return Containers.empty(declared) != null
                    && isReadable(argument(declared, 0))
                    && (!Map.class.isAssignableFrom(type) || isReadable(argument(declared, 1)));
        }
        if (type.isPrimitive() || type.isEnum() || PLAIN.contains(type)) {
            return true;
        }
        List<Class<?>> kinds = kindsOf(type);
        return kinds.stream()
                        .filter(Class::isRecord)
                        .map(Class::getSimpleName)
                        .distinct()
                        .count()
                == kinds.size();
    }

    /** The classes that a sealed interface stands for, or the type itself. */
    static List<Class<?>> kindsOf(Class<?> type) {
        if (!type.isInterface() || !type.isSealed()) {
            return List.of(type);
        }
        List<Class<?>> kinds = new ArrayList<>();
        for (Class<?> permitted : requireNonNull(type.getPermittedSubclasses())) {
            kindsOf(permitted).stream().filter(kind -> !kinds.contains(kind)).forEach(kinds::add);
        }
        return kinds;
    }

    static Type element(Type array) {
        return array instanceof GenericArrayType generic
                ? generic.getGenericComponentType()
                : requireNonNull(erase(array).getComponentType());
    }

    static Type argument(Type type, int index) {
        Type argument =
                type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[index] : Object.class;
        return argument instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : argument;
    }

    static Class<?> erase(Type type) {
        return switch (type) {
            case Class<?> plain -> plain;
            case ParameterizedType generic -> erase(generic.getRawType());
            case GenericArrayType array ->
                erase(array.getGenericComponentType()).arrayType();
            default -> Object.class;
        };
    }
}
