package dev.revolve.api.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what any version of {@link RecordWriter} wrote into plain values, which {@link RecordBinder} fits to today's record. */
final class RecordReader {
    private static final StateTag[] TAGS = StateTag.values();

    /** The fields of a saved record, by name. */
    record Fields(Map<String, @Nullable Object> values) {}

    /** A saved collection or array, with its order if it was sorted. 0.1.0 did not say. */
    record Items(List<@Nullable Object> items, @Nullable SavedOrder order) {}

    /** The same for a map, with keys and values alternating. */
    record Pairs(List<@Nullable Object> items, @Nullable SavedOrder order) {}

    private record Shape(String kind, List<String> names) {}

    private final ByteBuffer in;
    private final List<Shape> shapes = new ArrayList<>();

    private RecordReader(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
    }

    static <R extends Record> R read(byte[] bytes, R defaults) {
        return RecordBinder.bind(new RecordReader(bytes).whole(), defaults);
    }

    private Fields whole() {
        try {
            if (value(0) instanceof Fields fields && !in.hasRemaining()) {
                return fields;
            }
            throw new IOException("it does not hold one record");
        } catch (IOException | BufferUnderflowException e) {
            throw new IllegalArgumentException("the state was not saved from a record; read it with bytes()", e);
        }
    }

    private @Nullable Object value(int depth) throws IOException {
        if (depth > StateTag.MAX_DEPTH) {
            throw new IOException("it is nested too deeply");
        }
        StateTag tag = choice(TAGS);
        return switch (tag) {
            case NULL -> null;
            case BOOLEAN -> in.get() != 0;
            case INTEGER -> Long.valueOf(in.getLong());
            case VARINT -> Long.valueOf(varint());
            case REAL -> Double.valueOf(in.getDouble());
            case FLOAT -> Float.valueOf(in.getFloat());
            case TEXT -> text();
            case BYTES -> sized();
            case PRIMITIVES -> primitives();
            case CHARS -> {
                if (primitives() instanceof char[] chars) {
                    yield new String(chars);
                }
                throw new IOException("a text is not made of characters");
            }
            case LIST, MAP -> container(tag, null, depth);
            case SORTED -> {
                SavedOrder order = choice(SavedOrder.values());
                yield container(choice(TAGS), order, depth);
            }
            case RECORD -> namedFields(depth);
            case SHAPED_RECORD -> shapedFields(depth);
        };
    }

    private Object container(StateTag tag, @Nullable SavedOrder order, int depth) throws IOException {
        return switch (tag) {
            case LIST -> new Items(values(count(1), depth), order);
            case MAP -> new Pairs(values(2 * count(2), depth), order);
            default -> throw new IOException("only a collection or a map has an order");
        };
    }

    private Fields namedFields(int depth) throws IOException {
        Map<String, @Nullable Object> fields = new HashMap<>();
        for (int left = count(1); left > 0; left--) {
            DataInputStream rest =
                    new DataInputStream(new ByteArrayInputStream(in.array(), in.position(), in.remaining()));
            String name = rest.readUTF();
            in.position(in.limit() - rest.available());
            fields.put(name, value(depth + 1));
        }
        return new Fields(fields);
    }

    private Fields shapedFields(int depth) throws IOException {
        long number = varint();
        if (number == shapes.size()) {
            Shape shape = new Shape(text(), new ArrayList<>());
            for (int left = count(Integer.BYTES); left > 0; left--) {
                shape.names.add(text());
            }
            shapes.add(shape);
        } else if (number < 0 || number > shapes.size()) {
            throw new IOException("a record has no known fields");
        }
        Shape shape = shapes.get((int) number);
        Map<String, @Nullable Object> fields = HashMap.newHashMap(shape.names.size() + 1);
        fields.put(StateTag.KIND, shape.kind);
        for (String name : shape.names) {
            fields.put(name, value(depth + 1));
        }
        return new Fields(fields);
    }

    private List<@Nullable Object> values(int count, int depth) throws IOException {
        List<@Nullable Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(value(depth + 1));
        }
        return items;
    }

    private Object primitives() throws IOException {
        PrimitiveArrays kind = choice(PrimitiveArrays.values());
        int length = count(kind.bytes);
        Object array = kind.read(in, length);
        in.position(in.position() + length * kind.bytes);
        return array;
    }

    private String text() throws IOException {
        return new String(sized(), UTF_8);
    }

    private byte[] sized() throws IOException {
        byte[] content = new byte[count(1)];
        in.get(content);
        return content;
    }

    private long varint() throws IOException {
        long bits = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = in.get();
            bits |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return bits >>> 1 ^ -(bits & 1);
            }
        }
        throw new IOException("a number does not end");
    }

    private <T> T choice(T[] choices) throws IOException {
        int index = Byte.toUnsignedInt(in.get());
        if (index >= choices.length) {
            throw new IOException("a tag is unknown");
        }
        return choices[index];
    }

    private int count(int leastBytesEach) throws IOException {
        int count = in.getInt();
        if (count < 0 || count > in.remaining() / leastBytesEach) {
            throw new IOException("a length runs past the end");
        }
        return count;
    }
}
