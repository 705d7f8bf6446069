package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.CallFailure;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the functions that a core calls. What one throws would end the JVM, so it is kept until the core returns. */
final class Callbacks {
    private final Arena arena;
    private volatile @Nullable Throwable failure;

    Callbacks(Arena arena) {
        this.arena = arena;
    }

    /** The address of a function that calls a method whose parameters and result are all primitive. */
    long to(Object target, String name) {
        try {
            Method method = Arrays.stream(target.getClass().getDeclaredMethods())
                    .filter(each -> each.getName().equals(name))
                    .findFirst()
                    .orElseThrow();
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodHandle call = lookup.unreflect(method).bindTo(target);
            MethodHandle keep = lookup.bind(this, "keep", MethodType.methodType(void.class, Throwable.class));
            MethodHandle giveZero = MethodHandles.empty(MethodType.methodType(method.getReturnType(), Throwable.class));
            return Linker.nativeLinker()
                    .upcallStub(
                            MethodHandles.catchException(
                                    call, Throwable.class, MethodHandles.foldArguments(giveZero, keep)),
                            describe(method),
                            arena)
                    .address();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static FunctionDescriptor describe(Method method) {
        MemoryLayout[] parameters = Arrays.stream(method.getParameterTypes())
                .map(Callbacks::layoutOf)
                .toArray(MemoryLayout[]::new);
        return method.getReturnType() == void.class
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(layoutOf(method.getReturnType()), parameters);
    }

    private static MemoryLayout layoutOf(Class<?> type) {
        return type == boolean.class
                ? ValueLayout.JAVA_BOOLEAN
                : switch (type.getName()) {
                    case "short" -> ValueLayout.JAVA_SHORT;
                    case "int" -> JAVA_INT;
                    case "long" -> JAVA_LONG;
                    case "double" -> JAVA_DOUBLE;
                    default -> throw new IllegalArgumentException("no callback of libretro has a " + type);
                };
    }

    void keep(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
    }

    void requireNoFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw thrown instanceof CallFailure known
                    ? known
                    : new CallFailure("a call that its core made failed: " + thrown, CoreGuest.TRY_ANOTHER);
        }
    }
}
