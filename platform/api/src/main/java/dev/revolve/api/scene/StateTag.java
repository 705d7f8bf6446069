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
    RECORD;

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
