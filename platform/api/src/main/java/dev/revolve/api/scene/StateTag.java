package dev.revolve.api.scene;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** What precedes each value of a saved record. Recordings hold states, so tags are only ever appended. */
enum StateTag {
    NULL,
    BOOLEAN,
    INTEGER,
    REAL,
    TEXT,
    BYTES,
    LIST,
    MAP,
    /** With the names of its fields, as 0.1.0 wrote it, as it did {@link #INTEGER}. */
    RECORD,
    /** The number of a list of field names, that list if it is the next new one, and the values. */
    SHAPED_RECORD,
    /** A whole number in as few bytes as it needs. */
    VARINT,
    FLOAT,
    /** An array of one of the {@link PrimitiveArrays}. */
    PRIMITIVES,
    /** A text that UTF-8 would change, since it has half of a surrogate pair. */
    CHARS,
    /** A {@link SavedOrder}, before the list or map that has it. */
    SORTED;

    /** The field that holds the name of a record which implements an interface. No record can declare it. */
    static final String KIND = "#";

    /** Deeper than any real state, and shallow enough to catch a collection that holds itself. */
    static final int MAX_DEPTH = 200;

    static @Nullable Object fieldOf(Record record, RecordComponent component) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("can't read " + component + " of " + record.getClass(), e);
        }
    }
}
