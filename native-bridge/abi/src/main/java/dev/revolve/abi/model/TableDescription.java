package dev.revolve.abi.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.revolve.api.hosttable.HostTable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An interface with {@link HostTable}, checked to have a form in C. Each function takes the host first and returns a status,
 * and between the two:
 *
 * <ul>
 *   <li>A number, a flag or an enum is itself, and a record is a pointer to its struct.
 *   <li>A text or an array is a pointer and a 64-bit count.
 *   <li>A result is a last pointer. For a text, a capacity follows, and for an array a pointer for its count as well.
 * </ul>
 */
public record TableDescription(Class<?> type, String name, int version, List<Method> functions) {
    /** Begins the names of the platform's own tables. */
    public static final String OWN_PREFIX = "rv.";

    public static final String NAME_FORMAT = "[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)*";

    /** Throws {@link IllegalArgumentException} with what keeps the type from being a table. */
    public static TableDescription of(Class<?> type) {
        HostTable table = type.getAnnotation(HostTable.class);
        require(type.isInterface() && Modifier.isPublic(type.getModifiers()), "it is no public interface");
        if (table == null) {
            throw new IllegalArgumentException(
                    "it lacks @HostTable(name = \"...\"), from " + HostTable.class.getPackageName());
        }
        require(table.name().matches(NAME_FORMAT), "its name '" + table.name() + "' is not like acme.credits");
        require(
                !table.name().startsWith(OWN_PREFIX) || type.getName().startsWith("dev.revolve."),
                "its name begins with '" + OWN_PREFIX + "', which is for the platform's tables");
        require(table.version() > 0, "its version is not 1 or more");
        require(
                type.getInterfaces().length == 0,
                "it extends another interface, and a table must list all its functions");
        List<Method> functions = CLayout.declaredInOrder(type);
        Set<String> names = new HashSet<>();
        for (Method function : functions) {
            require(
                    names.add(function.getName()),
                    "it has two methods called " + function.getName() + ", which C can't tell apart");
            Stream.concat(Arrays.stream(function.getParameterTypes()), Stream.of(function.getReturnType()))
                    .forEach(each -> check(each, function, List.of()));
        }
        return new TableDescription(type, table.name(), table.version(), functions);
    }

    private static void check(Class<?> type, Method user, List<Class<?>> around) {
        Class<?> element = requireNonNullElse(type.getComponentType(), type);
        require(
                type == String.class || element.isPrimitive() || element.isEnum() || element.isRecord(),
                user.getName() + " has the type " + type.getSimpleName()
                        + ", which C has no form for. Use primitives, enums, strings, records and arrays");
        if (element.isRecord()) {
            require(!around.contains(element), element.getSimpleName() + " holds itself, which no struct can");
            require(
                    element.getRecordComponents().length > 0,
                    element.getSimpleName() + " has no fields, which a struct needs");
            require(Modifier.isPublic(element.getModifiers()), element.getSimpleName() + " is not public");
            for (RecordComponent field : element.getRecordComponents()) {
                check(
                        field.getType(),
                        field.getAccessor(),
                        Stream.concat(around.stream(), Stream.<Class<?>>of(element))
                                .toList());
                int _ = CLayout.lengthOf(field.getAccessor());
            }
        }
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    /**
     * All that a guest needs to make the C functions, like {@code rv.x 1 play(a1,f)s4 stop(i)v}. A type is {@code v} for none,
     * {@code i}, {@code l}, {@code f} or {@code d} for a number that is passed as itself, {@code t} for a text, and {@code s} or
     * {@code a} for a pointer to one value or to many, with the size of each.
     */
    public String signature() {
        return name + " " + version
                + functions.stream()
                        .map(function -> " " + signatureOf(function))
                        .collect(joining());
    }

    /** One function's part of {@link #signature}. */
    public static String signatureOf(Method function) {
        return function.getName()
                + Arrays.stream(function.getParameterTypes())
                        .map(type -> codeOf(type, false))
                        .collect(joining(",", "(", ")"))
                + codeOf(function.getReturnType(), true);
    }

    private static String codeOf(Class<?> type, boolean result) {
        if (type == void.class || type == String.class) {
            return type == void.class ? "v" : "t";
        }
        if (type.isArray()) {
            return "a" + CLayout.sizeOf(requireNonNull(type.getComponentType()));
        }
        if (result || type.isRecord()) {
            return "s" + CLayout.sizeOf(type);
        }
        return type == long.class || type == float.class || type == double.class
                ? type.getName().substring(0, 1)
                : "i";
    }
}
