package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the {@code rv_host} of one scene. No exception leaves an upcall, since that would end the JVM. */
final class HostTables {
    private static final Map<Class<?>, MemoryLayout> LAYOUTS = Map.of(
            int.class,
            JAVA_INT,
            long.class,
            JAVA_LONG,
            float.class,
            JAVA_FLOAT,
            double.class,
            JAVA_DOUBLE,
            MemorySegment.class,
            ADDRESS);

    private final HostFunctions functions;
    private final Arena arena;
    private final Map<String, Method> methods = new HashMap<>();
    private final MemorySegment host;
    private volatile @Nullable Thread caller;

    HostTables(HostFunctions functions, Arena arena) {
        this.functions = functions;
        this.arena = arena;
        for (Method method : HostFunctions.class.getDeclaredMethods()) {
            methods.put(method.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT), method);
        }
        Map<String, StructLayout> tables =
                Map.of("rv.core", Abi.CORE, "rv.assets", Abi.ASSETS, "rv.values", Abi.VALUES);
        MemorySegment interfaces = arena.allocate(Abi.INTERFACE, tables.size());
        long at = 0;
        for (Map.Entry<String, StructLayout> table : tables.entrySet()) {
            interfaces.set(ADDRESS, at + Abi.offset(Abi.INTERFACE, "name"), arena.allocateFrom(table.getKey()));
            interfaces.set(ADDRESS, at + Abi.offset(Abi.INTERFACE, "table"), fill(table.getValue()));
            interfaces.set(JAVA_INT, at + Abi.offset(Abi.INTERFACE, "version"), 1);
            at += Abi.INTERFACE.byteSize();
        }
        host = Abi.allocate(arena, Abi.HOST);
        host.set(JAVA_INT, Abi.offset(Abi.HOST, "interface_count"), tables.size());
        host.set(ADDRESS, Abi.offset(Abi.HOST, "interfaces"), interfaces);
    }

    MemorySegment host() {
        return host;
    }

    /** Lets that thread call the host, or none. */
    void admit(@Nullable Thread thread) {
        caller = thread;
    }

    private MemorySegment fill(StructLayout layout) {
        MemorySegment table = Abi.allocate(arena, layout);
        for (MemoryLayout member :
                layout.memberLayouts().subList(1, layout.memberLayouts().size())) {
            String name = member.name().orElseThrow();
            table.set(ADDRESS, Abi.offset(layout, name), stub(requireNonNull(methods.get(name), name)));
        }
        return table;
    }

    private MemorySegment stub(Method method) {
        MemoryLayout[] parameters = Stream.concat(
                        Stream.of(MemorySegment.class), Arrays.stream(method.getParameterTypes()))
                .map(LAYOUTS::get)
                .toArray(MemoryLayout[]::new);
        FunctionDescriptor type = FunctionDescriptor.of(JAVA_INT, parameters);
        try {
            MethodHandle invoke = MethodHandles.lookup()
                    .findVirtual(
                            HostTables.class,
                            "invoke",
                            MethodType.methodType(int.class, Method.class, MemorySegment.class, Object[].class));
            MethodHandle target = MethodHandles.insertArguments(invoke, 0, this, method)
                    .asCollector(Object[].class, method.getParameterCount())
                    .asType(type.toMethodType());
            return Linker.nativeLinker().upcallStub(target, type, arena);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** Host functions are the slow path, a message each; drawing never comes this way. */
    @SuppressWarnings({"UnusedMethod", "UnusedVariable"})
    private int invoke(Method method, MemorySegment ownHost, Object[] arguments) {
        if (!Thread.currentThread().equals(caller)) {
            return Abi.FAIL;
        }
        try {
            method.invoke(functions, arguments);
            return Abi.OK;
        } catch (Throwable e) {
            functions.lastError =
                    String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
            return Abi.FAIL;
        }
    }
}
