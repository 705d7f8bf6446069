package dev.revolve.api.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what {@link RecordWriter} wrote into plain values, which {@link RecordBinder} fits to today's record. */
final class RecordReader {
    private static final StateTag[] TAGS = StateTag.values();

    /** The fields of a saved record, by name. */
    record Fields(Map<String, @Nullable Object> values) {}

    /** The keys and values of a saved map, alternating. */
    record Pairs(List<@Nullable Object> items) {}

    private final DataInputStream in;

    private RecordReader(byte[] bytes) {
        in = new DataInputStream(new ByteArrayInputStream(bytes));
    }

    static <R extends Record> R read(byte[] bytes, R defaults) {
        try {
            RecordReader reader = new RecordReader(bytes);
            if (!(reader.value(0) instanceof Fields fields) || reader.in.available() > 0) {
                throw new IOException("it does not hold one record");
            }
            return RecordBinder.bind(fields, defaults);
        } catch (IOException e) {
            throw new IllegalArgumentException("the state was not saved from a record; read it with bytes()", e);
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        int tag = in.readUnsignedByte();
        if (tag >= TAGS.length || depth > StateTag.MAX_DEPTH) {
            throw new IOException("unknown tag, or nested too deeply");
        }
        return switch (TAGS[tag]) {
            case NULL -> null;
            case BOOLEAN -> in.readBoolean();
            case INTEGER -> Long.valueOf(in.readLong());
            case REAL -> Double.valueOf(in.readDouble());
            case TEXT -> new String(in.readNBytes(count()), UTF_8);
            case BYTES -> in.readNBytes(count());
            case LIST -> values(count(), depth);
            case MAP -> new Pairs(values(2L * count(), depth));
            case RECORD -> {
                Map<String, @Nullable Object> fields = new HashMap<>();
                for (int left = count(); left > 0; left--) {
                    fields.put(in.readUTF(), value(depth + 1));
                }
                yield new Fields(fields);
            }
        };
    }

    private List<@Nullable Object> values(long count, int depth) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(value(depth + 1));
        }
        return items;
    }

    private int count() throws IOException {
        int count = in.readInt();
        if (count < 0 || count > in.available()) {
            throw new IOException("a length runs past the end");
        }
        return count;
    }
}
