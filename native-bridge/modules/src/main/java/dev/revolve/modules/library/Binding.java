package dev.revolve.modules.library;

import dev.revolve.api.library.LibraryException;
import dev.revolve.modules.guest.Natives;
import dev.revolve.spi.fault.CrashMarks;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A class that implements an interface with native functions. */
final class Binding<T> {
    private static final MethodHandle PASS;
    private static final MethodHandle ENTER;
    private static final MethodHandle LEAVE;
    private static final MethodHandle RUN;

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodType action = MethodType.methodType(void.class);
            PASS = lookup.findVirtual(Gate.class, "pass", MethodType.methodType(MemorySegment.class))
                    .asType(MethodType.methodType(MemorySegment.class, Object.class));
            ENTER = lookup.findVirtual(CrashMarks.Mark.class, "enter", action);
            LEAVE = lookup.findVirtual(CrashMarks.Mark.class, "leave", action);
            RUN = lookup.findVirtual(Runnable.class, "run", action).asType(action.appendParameterTypes(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private final Class<T> type;
    private final MethodHandle constructor;

    /** With {@code onObjects}, each function takes the gate's object first, and {@code close} is no native function. */
    Binding(Class<T> type, Functions functions, Load load, boolean onObjects) {
        this.type = type;
        if (!type.isInterface() || type.isSealed()) {
            throw new LibraryException(type.getName() + " can't be bound. Use an interface that is not sealed");
        }
        Map<String, Implementer.Body> bodies = new TreeMap<>();
        Set<String> missing = new TreeSet<>();
        for (Method method : type.getMethods()) {
            String signature = method.getName() + Arrays.toString(method.getParameterTypes());
            if (onObjects && signature.equals("close[]")) {
                bodies.put(signature, new Implementer.Body(method, RUN, Implementer.SECOND));
            } else if (Modifier.isAbstract(method.getModifiers())
                    || (method.isDefault() && functions.isMarked(method))) {
                Optional<MemorySegment> address = functions.find(method);
                if (address.isPresent()) {
                    MethodHandle call = marked(Signatures.link(method, address.get(), onObjects), load.mark);
                    bodies.put(signature, new Implementer.Body(method, gated(call, onObjects), Implementer.FIRST));
                } else if (!method.isDefault()) {
                    missing.add(functions.describe(method));
                }
            }
        }
        if (!missing.isEmpty()) {
            throw new LibraryException(load.fileName() + " lacks " + String.join(", ", missing) + ", which "
                    + type.getSimpleName() + " requires. Add what is missing, or give those methods a default");
        }
        constructor = Implementer.define(type, List.copyOf(bodies.values()));
    }

    T create(Gate gate, Runnable close) {
        return type.cast(Natives.call(constructor, gate, close));
    }

    private static MethodHandle gated(MethodHandle call, boolean takesObject) {
        return MethodHandles.filterArguments(
                takesObject ? call : MethodHandles.dropArguments(call, 0, MemorySegment.class), 0, PASS);
    }

    /** So that the next start can name the bundle, if the call crashes the process. */
    private static MethodHandle marked(MethodHandle call, CrashMarks.Mark mark) {
        Class<?> result = call.type().returnType();
        MethodHandle leave = result == void.class
                ? LEAVE.bindTo(mark)
                : MethodHandles.foldArguments(MethodHandles.identity(result), LEAVE.bindTo(mark));
        return MethodHandles.tryFinally(
                MethodHandles.foldArguments(call, ENTER.bindTo(mark)),
                MethodHandles.dropArguments(leave, 0, Throwable.class));
    }
}
