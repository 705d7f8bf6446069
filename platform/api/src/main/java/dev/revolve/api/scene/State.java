package dev.revolve.api.scene;

/**
 * What a scene hands to its next version: bytes, with the number of their format. The easy way is a record:
 *
 * <pre>{@code
 * public State save() { return State.of(player); }
 * public void restore(State state) { player = state.read(player); }
 * }</pre>
 */
public final class State {
    /** Nothing to keep. A scene is never asked to restore it. */
    public static final State NONE = new State(0, new byte[0]);

    /** The most data in a state: its own bytes, or the values of a record, each at its size in Java. */
    public static final int MAX_BYTES = 64 << 20;

    /** The most that {@link #bytes} returns. A record's structure takes room beside its data. */
    public static final int MAX_ENCODED_BYTES = 256 << 20;

    private final int version;
    private final byte[] bytes;

    private State(int version, byte[] bytes) {
        if (bytes.length > (RecordWriter.mayHaveWritten(bytes) ? MAX_ENCODED_BYTES : MAX_BYTES)) {
            throw new IllegalArgumentException(
                    "the state has " + bytes.length + " bytes, and the limit is 64 MiB; save less");
        }
        this.version = version;
        this.bytes = bytes;
    }

    /** A copy of bytes in a format of your own. */
    public static State of(int version, byte[] bytes) {
        return new State(version, bytes.clone());
    }

    /** A record, as version 1. */
    public static State of(Record record) {
        return of(1, record);
    }

    /**
     * A record. Its fields may be primitives, strings, enums, records, sealed interfaces of records, and arrays,
     * lists, sets and maps of those. Raise the version when the meaning of a field changes; adding or removing one needs
     * no new version.
     *
     * @throws IllegalArgumentException if a field is declared as anything else; the message names it
     */
    public static State of(int version, Record record) {
        return new State(version, RecordWriter.write(record));
    }

    public int version() {
        return version;
    }

    /** A copy of the bytes. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /**
     * Reads a saved record, matching fields by name. A field that was not saved keeps its value from {@code defaults};
     * inside a collection it is zero, false or empty. Lists, sets and maps come back modifiable. A sorted one has
     * the comparator of its default, or else its saved order if that was natural, reversed or case-insensitive. For any other
     * order inside a collection, the default must hold an element with that comparator.
     *
     * @throws IllegalArgumentException if a saved value would change, as a number that its present type can't hold exactly
     *     would; the message gives its path
     */
    public <R extends Record> R read(R defaults) {
        return RecordReader.read(bytes, defaults);
    }
}
