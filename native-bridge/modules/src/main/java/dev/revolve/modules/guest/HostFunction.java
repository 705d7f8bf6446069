package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** One C function of a {@link HostTable}: it turns its arguments into a message, and the reply into its result. */
final class HostFunction {
    private static final long MAX_TEXT_BYTES = 1 << 20;

    final HostTable table;
    final int index;
    final Method method;
    private final Class<?>[] types;

    HostFunction(HostTable table, int index) {
        this.table = table;
        this.index = index;
        method = table.functions().get(index);
        types = method.getParameterTypes();
    }

    /** Those of the C function, the host first. */
    List<ValueLayout> parameters() {
        List<ValueLayout> parameters = new ArrayList<>(List.of(ADDRESS));
        for (Class<?> type : types) {
            parameters.add(type.isPrimitive() ? Structs.scalarOf(type) : ADDRESS);
            if (isCounted(type)) {
                parameters.add(JAVA_LONG);
            }
        }
        Class<?> result = method.getReturnType();
        List<ValueLayout> all = List.of(ADDRESS, JAVA_LONG, ADDRESS);
        parameters.addAll(
                all.subList(0, result == void.class ? 0 : result.isArray() ? 3 : result == String.class ? 2 : 1));
        return parameters;
    }

    private static boolean isCounted(Class<?> type) {
        return type == String.class || type.isArray();
    }

    private static long bytesOf(Class<?> type) {
        if (type.isRecord()) {
            return Structs.layoutOf(type).byteSize();
        }
        return type == String.class
                ? 1
                : Structs.scalarOf(type.isArray() ? requireNonNull(type.getComponentType()) : type)
                        .byteSize();
    }

    /** @param arguments with every integer and pointer as a long */
    void call(Object[] arguments, Message request, Link link) {
        request.start(table).putInt(index);
        int next = 1;
        for (Class<?> type : types) {
            Object value = arguments[next++];
            if (!type.isPrimitive()) {
                long count = isCounted(type) ? (long) arguments[next++] : 1;
                if (count < 0 || count > (type == String.class ? MAX_TEXT_BYTES : Message.MAX_BYTES)) {
                    throw new IllegalArgumentException(
                            type == String.class
                                    ? "a text is longer than the limit of 1 MiB"
                                    : "an array is larger than the limit of 1 GiB");
                }
                request.putBytes(at((long) value, count * bytesOf(type)));
            } else if (value instanceof Long whole) {
                request.putLong(type == long.class ? whole : whole.intValue());
            } else {
                request.putDouble(((Number) value).doubleValue());
            }
        }
        Message reply = link.call(request);
        if (method.getReturnType() != void.class) {
            give(reply.getBytes(), arguments, next);
        }
    }

    /** Writes a result to the arguments from that one on. */
    void give(byte[] result, Object[] arguments, int first) {
        Class<?> type = method.getReturnType();
        long needed = result.length + (type == String.class ? 1L : 0);
        if (type.isArray()) {
            at((long) arguments[first + 2], Long.BYTES).set(JAVA_LONG, 0, needed / bytesOf(type));
        }
        if (isCounted(type) && Long.compareUnsigned((long) arguments[first + 1], needed / bytesOf(type)) < 0) {
            throw new IllegalArgumentException("the result needs room for " + needed + " bytes");
        }
        at((long) arguments[first], needed).fill((byte) 0).copyFrom(MemorySegment.ofArray(result));
    }

    private static MemorySegment at(long address, long size) {
        if (address == 0 && size != 0) {
            throw new IllegalArgumentException("a host function was given NULL");
        }
        return MemorySegment.ofAddress(address).reinterpret(size);
    }
}
