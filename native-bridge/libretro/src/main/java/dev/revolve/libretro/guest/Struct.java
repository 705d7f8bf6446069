package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;

/** A struct in the core's memory. Pointers are plain numbers throughout, so that a callback allocates nothing. */
record Struct(StructLayout layout, long address) {
    static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    static Struct allocate(StructLayout layout, Arena arena) {
        return new Struct(layout, arena.allocate(layout).address());
    }

    long addressOf(String field) {
        return address + Natives.offset(layout, field);
    }

    /** The one after it in an array. */
    Struct next() {
        return new Struct(layout, address + layout.byteSize());
    }

    boolean getFlag(String field) {
        return MEMORY.get(JAVA_BOOLEAN, addressOf(field));
    }

    int getInt(String field) {
        return MEMORY.get(JAVA_INT, addressOf(field));
    }

    long getLong(String field) {
        return MEMORY.get(JAVA_LONG, addressOf(field));
    }

    void setLong(String field, long value) {
        MEMORY.set(JAVA_LONG, addressOf(field), value);
    }

    boolean has(String pointer) {
        return getLong(pointer) != 0;
    }

    /** "" for a null pointer. */
    String getText(String field) {
        return has(field) ? MEMORY.getString(getLong(field)) : "";
    }
}
