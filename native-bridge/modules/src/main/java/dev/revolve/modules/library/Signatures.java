package dev.revolve.modules.library;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.revolve.api.library.LibraryException;
import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a Java method's signature into a call of a C function. */
final class Signatures {
    private static final Map<Class<?>, ValueLayout> NUMBERS = Map.of(
            byte.class, JAVA_BYTE,
            short.class, JAVA_SHORT,
            int.class, JAVA_INT,
            long.class, JAVA_LONG,
            float.class, JAVA_FLOAT,
            double.class, JAVA_DOUBLE);

    private static final MethodHandle WITH_COPIES;
    private static final MethodHandle TEXT;
    private static final MethodHandle POINTER;

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            WITH_COPIES = lookup.findStatic(
                    Signatures.class,
                    "withCopies",
                    MethodType.methodType(Object.class, MethodHandle.class, Object[].class));
            TEXT = lookup.findStatic(
                    Signatures.class, "text", MethodType.methodType(String.class, MemorySegment.class));
            POINTER = lookup.findStatic(
                    Signatures.class, "pointer", MethodType.methodType(MemorySegment.class, MemorySegment.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Signatures() {}

    /** A handle of the method's own type, after a pointer to the object if there is one. */
    static MethodHandle link(Method method, MemorySegment function, boolean onObject) {
        MethodType own = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
        MethodType type = onObject ? own.insertParameterTypes(0, MemorySegment.class) : own;
        MemoryLayout[] parameters = type.parameterList().stream()
                .map(each ->
                        each.isArray() && NUMBERS.containsKey(each.componentType()) ? ADDRESS : layoutOf(each, method))
                .toArray(MemoryLayout[]::new);
        MethodHandle call = Linker.nativeLinker()
                .downcallHandle(
                        function,
                        type.returnType() == void.class
                                ? FunctionDescriptor.ofVoid(parameters)
                                : FunctionDescriptor.of(layoutOf(type.returnType(), method), parameters));
        for (int i = 0; i < parameters.length; i++) {
            call = type.parameterType(i) == MemorySegment.class
                    ? MethodHandles.filterArguments(call, i, POINTER)
                    : call;
        }
        if (type.returnType() == String.class) {
            call = MethodHandles.filterReturnValue(call, TEXT);
        }
        if (call.type().equals(type)) {
            return call;
        }
        MethodHandle spread = call.asType(type.generic()).asSpreader(Object[].class, parameters.length);
        return WITH_COPIES
                .bindTo(spread)
                .asCollector(Object[].class, parameters.length)
                .asType(type);
    }

    private static MemoryLayout layoutOf(Class<?> type, Method method) {
        MemoryLayout layout = type == MemorySegment.class || type == String.class
                ? ADDRESS
                : type == boolean.class ? JAVA_BOOLEAN : NUMBERS.get(type);
        if (layout == null) {
            throw new LibraryException(method.getDeclaringClass().getSimpleName() + "." + method.getName() + " has a "
                    + type.getSimpleName() + " where C has no such type. Use a number, a boolean, a String or a"
                    + " MemorySegment, or take an array of numbers");
        }
        return layout;
    }

    /** Texts and arrays go to native memory for the call, and the arrays come back. */
    @SuppressWarnings("UnusedMethod")
    private static @Nullable Object withCopies(MethodHandle call, @Nullable Object[] arguments) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            Object[] passed = new Object[arguments.length];
            for (int i = 0; i < arguments.length; i++) {
                passed[i] = switch (arguments[i]) {
                    case null -> MemorySegment.NULL;
                    case String text -> arena.allocateFrom(text);
                    case Object array
                    when array.getClass().isArray() -> {
                        MemorySegment content = segmentOf(array);
                        yield arena.allocate(content.byteSize(), Long.BYTES).copyFrom(content);
                    }
                    case Object plain -> plain;
                };
            }
            Object result = (Object) call.invokeExact(passed);
            for (int i = 0; i < arguments.length; i++) {
                Object given = arguments[i];
                if (given != null && given.getClass().isArray()) {
                    segmentOf(given).copyFrom((MemorySegment) passed[i]);
                }
            }
            return result;
        }
    }

    private static MemorySegment segmentOf(Object array) {
        return switch (array) {
            case byte[] bytes -> MemorySegment.ofArray(bytes);
            case short[] shorts -> MemorySegment.ofArray(shorts);
            case int[] ints -> MemorySegment.ofArray(ints);
            case long[] longs -> MemorySegment.ofArray(longs);
            case float[] floats -> MemorySegment.ofArray(floats);
            default -> MemorySegment.ofArray((double[]) array);
        };
    }

    @SuppressWarnings("UnusedMethod")
    private static @Nullable String text(MemorySegment pointer) {
        return pointer.address() == 0 ? null : Natives.text(pointer);
    }

    @SuppressWarnings("UnusedMethod")
    private static MemorySegment pointer(@Nullable MemorySegment segment) {
        return segment == null ? MemorySegment.NULL : segment;
    }
}
