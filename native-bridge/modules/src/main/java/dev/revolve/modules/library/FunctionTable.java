package dev.revolve.modules.library;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.revolve.api.library.LibraryException;
import dev.revolve.api.library.NativeInterface;
import dev.revolve.api.library.Slot;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.util.Optional;

/** An {@code rv_table} or an {@code rv_object_table}, with the functions that follow it. */
final class FunctionTable implements Functions {
    static final long HEAD_BYTES = 2L * Integer.BYTES;
    static final long OBJECT_HEAD_BYTES = HEAD_BYTES + ADDRESS.byteSize();

    private final MemorySegment table;
    private final long headBytes;
    private final long version;

    FunctionTable(MemorySegment address, long headBytes) {
        this.headBytes = headBytes;

        MemorySegment head = address.reinterpret(HEAD_BYTES);
        table = address.reinterpret(Integer.toUnsignedLong(head.get(JAVA_INT, 0)));
        version = Integer.toUnsignedLong(head.get(JAVA_INT, Integer.BYTES));
    }

    void requireVersion(Class<?> type, String library) {
        NativeInterface wanted = type.getAnnotation(NativeInterface.class);
        if (wanted == null) {
            throw new LibraryException(type.getName() + " has no version. Mark it with @NativeInterface");
        }
        int oldest = Math.min(wanted.oldest(), wanted.version());
        String found = "the interface " + type.getSimpleName() + " of " + library + " has version " + version;
        if (version < oldest) {
            throw new LibraryException(found + ", which is too old: this host needs version " + oldest
                    + (oldest < wanted.version() ? " to " + wanted.version() : "") + ". Use a newer library");
        }
        if (version > wanted.version()) {
            throw new LibraryException(found + ", which is newer than this host, at version " + wanted.version()
                    + ". Update the Java interface, or use an older library");
        }
    }

    MemorySegment destructor() {
        return at(HEAD_BYTES);
    }

    @Override
    public boolean isMarked(Method method) {
        return method.isAnnotationPresent(Slot.class);
    }

    @Override
    public Optional<MemorySegment> find(Method method) {
        return Optional.of(at(headBytes + slotOf(method) * ADDRESS.byteSize()))
                .filter(function -> function.address() != 0);
    }

    @Override
    public String describe(Method method) {
        return "slot " + slotOf(method) + " for " + method.getName();
    }

    private static int slotOf(Method method) {
        Slot slot = method.getAnnotation(Slot.class);
        if (slot == null || slot.value() < 0) {
            throw new LibraryException(method.getDeclaringClass().getSimpleName() + "." + method.getName()
                    + " has no place in the table. Mark it with @Slot, counting from 0");
        }
        return slot.value();
    }

    /** A table of an earlier version ends sooner. */
    private MemorySegment at(long offset) {
        return offset + ADDRESS.byteSize() <= table.byteSize() ? table.get(ADDRESS, offset) : MemorySegment.NULL;
    }
}
