package dev.revolve.abi.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.hosttable.Length;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Where C puts things, on the 64-bit systems that Revolve runs on. A struct is a record, or an interface with {@link Struct}. */
public final class CLayout {
    private static final int POINTER_BYTES = 8;

    /** A member of a struct, known by the method that describes it. */
    public record Member(Method method, int offset, int size) {
        public boolean isFunction() {
            return method.getParameterCount() > 0;
        }
    }

    private CLayout() {}

    public static boolean isStruct(Class<?> type) {
        return type.isRecord() || (type.isInterface() && type.isAnnotationPresent(Struct.class));
    }

    public static List<Member> membersOf(Class<?> struct) {
        List<Member> members = new ArrayList<>();
        int end = 0;
        for (Method method : methodsOf(struct)) {
            Class<?> type = elementOf(method);
            int size = Math.multiplyExact(sizeOf(type), lengthOf(method));
            members.add(new Member(method, roundUp(end, alignmentOf(type)), size));
            end = members.getLast().offset + size;
        }
        return members;
    }

    private static List<Method> methodsOf(Class<?> struct) {
        return struct.isRecord()
                ? Arrays.stream(struct.getRecordComponents())
                        .map(RecordComponent::getAccessor)
                        .toList()
                : declaredInOrder(struct);
    }

    private static Class<?> elementOf(Method member) {
        Class<?> type = member.getParameterCount() > 0 ? Pointer.class : member.getReturnType();
        return type == String.class ? byte.class : requireNonNullElse(type.getComponentType(), type);
    }

    /** The number of a member's elements, which is 1 unless it is a string or an array. */
    public static int lengthOf(Method member) {
        if (member.getParameterCount() > 0 || !isCounted(member.getReturnType())) {
            return 1;
        }
        Length length = member.getAnnotation(Length.class);
        if (length == null || length.value() < 1) {
            throw new IllegalArgumentException(member.getDeclaringClass().getSimpleName() + "." + member.getName()
                    + " needs a @Length of 1 or more, since C holds it in place");
        }
        return length.value();
    }

    /** Whether a function takes it as a pointer and a count. */
    public static boolean isCounted(Class<?> type) {
        return type == String.class || type.isArray();
    }

    /** A {@code boolean} and an enum have 32 bits, and a {@code char} has 16. */
    public static int sizeOf(Class<?> type) {
        return switch (type.getName()) {
            case "byte" -> 1;
            case "short", "char" -> 2;
            case "int", "float", "boolean" -> 4;
            case "long", "double" -> 8;
            default -> {
                if (isStruct(type)) {
                    Member last = membersOf(type).getLast();
                    yield roundUp(last.offset + last.size, alignmentOf(type));
                }
                yield type.isEnum() ? Integer.BYTES : POINTER_BYTES;
            }
        };
    }

    private static int alignmentOf(Class<?> type) {
        return isStruct(type)
                ? methodsOf(type).stream()
                        .mapToInt(member -> alignmentOf(elementOf(member)))
                        .max()
                        .orElse(1)
                : sizeOf(type);
    }

    private static int roundUp(int offset, int alignment) {
        return Math.ceilDiv(offset, alignment) * alignment;
    }

    /** An interface's public methods in the order of its source, which the class file keeps and reflection does not. */
    public static List<Method> declaredInOrder(Class<?> type) {
        try (InputStream in =
                requireNonNull(type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class"))) {
            List<String> order = ClassFile.of().parse(in.readAllBytes()).methods().stream()
                    .map(method -> method.methodName().stringValue())
                    .toList();
            return Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> Modifier.isPublic(method.getModifiers())
                            && !Modifier.isStatic(method.getModifiers())
                            && !method.isSynthetic())
                    .sorted(Comparator.comparingInt(method -> order.indexOf(method.getName())))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
