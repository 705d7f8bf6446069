package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Builds the {@code rv_host} of one scene. No exception leaves an upcall, since that would end the JVM. */
final class HostTables {
    private static final MethodHandle INVOKE = findInvoke();

    String lastError = "";

    /** Whether the module has called {@code rv_fail}, which is how a function that returns nothing fails. */
    boolean gaveUp;

    private final Link link;
    private final Arena arena;
    private final Message request = new Message();
    private final MemorySegment host;
    private volatile @Nullable Thread caller;

    HostTables(Link link, Arena arena) {
        this.link = link;
        this.arena = arena;
        HostTable[] tables = HostTable.values();
        MemorySegment interfaces = arena.allocate(Abi.INTERFACE, tables.length);
        for (HostTable table : tables) {
            long at = table.ordinal() * Abi.INTERFACE.byteSize();
            interfaces.set(ADDRESS, at + Abi.offset(Abi.INTERFACE, "name"), arena.allocateFrom(table.lookupName()));
            interfaces.set(ADDRESS, at + Abi.offset(Abi.INTERFACE, "table"), fill(table));
            interfaces.set(JAVA_INT, at + Abi.offset(Abi.INTERFACE, "version"), 1);
        }
        host = Abi.allocate(arena, Abi.HOST);
        host.set(JAVA_INT, Abi.offset(Abi.HOST, "interface_count"), tables.length);
        host.set(ADDRESS, Abi.offset(Abi.HOST, "interfaces"), interfaces);
    }

    private static MethodHandle findInvoke() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(
                            HostTables.class,
                            "invoke",
                            MethodType.methodType(int.class, HostFunction.class, Object[].class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    MemorySegment host() {
        return host;
    }

    /** Lets that thread call the host, or none. */
    void admit(@Nullable Thread thread) {
        caller = thread;
    }

    private MemorySegment fill(HostTable table) {
        MemorySegment memory = Abi.allocate(arena, table.layout());
        for (int i = 0; i < table.functions().size(); i++) {
            memory.setAtIndex(ADDRESS, i + 1, stub(new HostFunction(table, i)));
        }
        return memory;
    }

    /**
     * Every convention passes a pointer and an integer alike, and each distinct signature costs the JVM a class. Apple's ARM systems
     * pack arguments on the stack, so no 32-bit integer may come after a function's eighth integer or pointer.
     */
    private MemorySegment stub(HostFunction function) {
        FunctionDescriptor type = FunctionDescriptor.of(
                JAVA_INT,
                function.parameters().stream()
                        .map(layout -> layout.equals(JAVA_FLOAT) || layout.equals(JAVA_DOUBLE) ? layout : JAVA_LONG)
                        .toArray(MemoryLayout[]::new));
        MethodHandle target = MethodHandles.insertArguments(INVOKE, 0, this, function)
                .asCollector(Object[].class, type.argumentLayouts().size())
                .asType(type.toMethodType());
        return Linker.nativeLinker().upcallStub(target, type, arena);
    }

    /** Host functions are the slow path, a message each; drawing never comes this way. */
    @SuppressWarnings("UnusedMethod")
    private int invoke(HostFunction function, Object[] arguments) {
        if (!Thread.currentThread().equals(caller)) {
            return Abi.FAIL;
        }
        try {
            if (function.method.isDefault()) {
                byte[] message = lastError.getBytes(UTF_8);
                function.give(
                        Arrays.copyOf(message, Math.clamp((long) arguments[2] - 1, 0, message.length)), arguments, 1);
            } else {
                function.call(arguments, request, link);
            }
            return Abi.OK;
        } catch (Throwable e) {
            lastError = String.valueOf(e.getMessage());
            gaveUp |= function.method.getName().equals("fail");
            return Abi.FAIL;
        }
    }
}
