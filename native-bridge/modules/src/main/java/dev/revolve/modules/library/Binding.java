package dev.revolve.modules.library;

import dev.revolve.api.library.LibraryException;
import dev.revolve.spi.guest.Natives;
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

    private static final MethodHandle ENTER;
    private static final MethodHandle LEAVE;
    private static final MethodHandle RUN;

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodType action = MethodType.methodType(void.class);
            ENTER = lookup.findVirtual(CallGuard.class, "enter", MethodType.methodType(MemorySegment.class))
                    .asType(MethodType.methodType(MemorySegment.class, Object.class));
            LEAVE = lookup.findVirtual(CallGuard.class, "leave", action)
                    .asType(action.appendParameterTypes(Object.class));
            RUN = lookup.findVirtual(Runnable.class, "run", action).asType(action.appendParameterTypes(Object.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private final Class<T> type;
    private final MethodHandle constructor;

    /** With {@code onObjects}, each function takes the gate's object first, and {@code close} is no native function. */
    Binding(Class<T> type, Functions functions, String library, boolean onObjects) {
        this.type = type;
        if (!type.isInterface() || type.isSealed()) {
            throw new LibraryException(type.getName() + " can't be bound. Use an interface that is not sealed");
        }
        Map<String, ProxyGenerator.Body> bodies = new TreeMap<>();
        Set<String> missing = new TreeSet<>();
        for (Method method : type.getMethods()) {
            String signature = method.getName() + Arrays.toString(method.getParameterTypes());
            if (onObjects && signature.equals("close[]")) {
                bodies.put(signature, new ProxyGenerator.Body(method, RUN, ProxyGenerator.SECOND));
            } else if (Modifier.isAbstract(method.getModifiers())
                    || (method.isDefault() && functions.isMarked(method))) {
                Optional<MemorySegment> address = functions.find(method);
                if (address.isPresent()) {
                    MethodHandle call = Signatures.link(method, address.get(), onObjects);
                    bodies.put(
                            signature, new ProxyGenerator.Body(method, gated(call, onObjects), ProxyGenerator.FIRST));
                } else if (!method.isDefault()) {
                    missing.add(functions.describe(method));
                }
            }
        }
        if (!missing.isEmpty()) {
            throw new LibraryException(library + " lacks " + String.join(", ", missing) + ", which "
                    + type.getSimpleName() + " requires. Add what is missing, or give those methods a default");
        }
        constructor = ProxyGenerator.define(type, List.copyOf(bodies.values()));
    }

    T create(CallGuard gate, Runnable close) {
        return type.cast(Natives.call(constructor, gate, close));
    }

    /** Takes the gate in place of the object, and is inside it for the call. */
    private static MethodHandle gated(MethodHandle call, boolean takesObject) {
        Class<?> result = call.type().returnType();
        MethodHandle withObject = takesObject ? call : MethodHandles.dropArguments(call, 0, MemorySegment.class);
        MethodHandle leave = MethodHandles.dropArguments(LEAVE, 0, MemorySegment.class);
        if (result != void.class) {
            MethodHandle keep =
                    MethodHandles.dropArguments(MethodHandles.identity(result), 1, MemorySegment.class, Object.class);
            leave = MethodHandles.foldArguments(keep, 1, leave);
        }
        MethodHandle inside = MethodHandles.tryFinally(
                MethodHandles.dropArguments(withObject, 1, Object.class),
                MethodHandles.dropArguments(leave, 0, Throwable.class));
        return MethodHandles.foldArguments(inside, ENTER);
    }
}
