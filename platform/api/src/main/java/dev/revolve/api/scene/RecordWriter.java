package dev.revolve.api.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a record with the names of its fields. It caches nothing by class, which would pin an old bundle. */
final class RecordWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<Class<?>, RecordComponent[]> components = new HashMap<>();

    private RecordWriter() {}

    static byte[] write(Record record) {
        RecordWriter writer = new RecordWriter();
        try {
            writer.value(record, record.getClass().getSimpleName(), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return writer.bytes.toByteArray();
    }

    private void value(@Nullable Object value, String field, int depth) throws IOException {
        if (depth > StateTag.MAX_DEPTH || out.size() > State.MAX_BYTES) {
            throw new IllegalArgumentException("the state passes a limit (64 MiB, or 200 levels of nesting) in the "
                    + "field '" + field + "'; save less");
        }
        switch (value) {
            case null -> tag(StateTag.NULL);
            case Boolean flag -> tag(StateTag.BOOLEAN).writeBoolean(flag);
            case Byte _, Short _, Integer _, Long _ -> tag(StateTag.INTEGER).writeLong(((Number) value).longValue());
            case Character character -> tag(StateTag.INTEGER).writeLong(character);
            case Float _, Double _ -> tag(StateTag.REAL).writeDouble(((Number) value).doubleValue());
            case String text -> sized(StateTag.TEXT, text.getBytes(UTF_8));
            case Enum<?> constant -> value(constant.name(), field, depth);
            case byte[] raw -> sized(StateTag.BYTES, raw);
            case Collection<?> items -> value(items.toArray(), field, depth);
            case Map<?, ?> map -> {
                tag(StateTag.MAP).writeInt(map.size());
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    value(entry.getKey(), field, depth + 1);
                    value(entry.getValue(), field, depth + 1);
                }
            }
            case Record record -> {
                RecordComponent[] fields = components.computeIfAbsent(record.getClass(), RecordWriter::readableFields);
                boolean named = record.getClass().getInterfaces().length > 0;
                tag(StateTag.RECORD).writeInt(fields.length + (named ? 1 : 0));
                if (named) {
                    out.writeUTF(StateTag.KIND);
                    value(record.getClass().getSimpleName(), field, depth);
                }
                for (RecordComponent component : fields) {
                    out.writeUTF(component.getName());
                    value(StateTag.fieldOf(record, component), component.getName(), depth + 1);
                }
            }
            default -> array(value, field, depth);
        }
    }

    /** What could not be read back is refused now, before a player's save depends on it. */
    private static RecordComponent[] readableFields(Class<?> record) {
        RecordComponent[] fields = record.getRecordComponents();
        for (RecordComponent field : fields) {
            if (!FieldTypes.isReadable(field.getGenericType())) {
                throw new IllegalArgumentException("the field '" + field.getName() + "' is declared as "
                        + field.getGenericType().getTypeName()
                        + ", which can't be saved; use primitives, strings, enums, records, sealed interfaces of "
                        + "records with distinct names, and arrays and the JDK's lists, sets and maps of those");
            }
        }
        return fields;
    }

    private void array(Object array, String field, int depth) throws IOException {
        int length = Array.getLength(array);
        tag(StateTag.LIST).writeInt(length);
        for (int i = 0; i < length; i++) {
            value(Array.get(array, i), field, depth + 1);
        }
    }

    private void sized(StateTag tag, byte[] content) throws IOException {
        tag(tag).writeInt(content.length);
        out.write(content);
    }

    private DataOutputStream tag(StateTag tag) throws IOException {
        out.writeByte(tag.ordinal());
        return out;
    }
}
