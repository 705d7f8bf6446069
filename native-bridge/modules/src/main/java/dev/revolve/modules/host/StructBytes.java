package dev.revolve.modules.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.modules.guest.Structs;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.Arrays;

/** Turns the values of host functions into the bytes that C has them as, and back. */
final class StructBytes {
    private StructBytes() {}

    static Object read(Class<?> type, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        return switch (type.getSimpleName()) {
            case "String" -> new String(bytes, UTF_8);
            case "byte[]" -> bytes;
            case "short[]" -> {
                short[] values = new short[bytes.length / Short.BYTES];
                in.asShortBuffer().get(values);
                yield values;
            }
            case "int[]" -> {
                int[] values = new int[bytes.length / Integer.BYTES];
                in.asIntBuffer().get(values);
                yield values;
            }
            case "float[]" -> {
                float[] values = new float[bytes.length / Float.BYTES];
                in.asFloatBuffer().get(values);
                yield values;
            }
            default -> readStruct(type, in);
        };
    }

    private static Object readStruct(Class<?> type, ByteBuffer in) {
        Object[] fields = Arrays.stream(type.getRecordComponents())
                .map(field -> switch (field.getType().getSimpleName()) {
                    case "char" -> (Object) in.getChar();
                    case "int" -> (Object) in.getInt();
                    case "long" -> (Object) in.getLong();
                    case "float" -> (Object) in.getFloat();
                    case "String" -> {
                        byte[] text = new byte[capacityOf(field)];
                        in.get(text);
                        yield MemorySegment.ofArray(Arrays.copyOf(text, text.length + 1))
                                .getString(0);
                    }
                    default -> readStruct(field.getType(), in);
                })
                .toArray();
        try {
            return type.getConstructors()[0].newInstance(fields);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    static byte[] of(Object value) throws ReflectiveOperationException {
        if (value instanceof String text) {
            return text.getBytes(UTF_8);
        }
        if (value instanceof byte[] bytes) {
            return bytes;
        }
        long room = value instanceof Record ? Structs.layoutOf(value.getClass()).byteSize() : Long.BYTES;
        ByteBuffer out = ByteBuffer.allocate((int) room).order(ByteOrder.nativeOrder());
        write(value, out);
        return Arrays.copyOf(out.array(), out.position());
    }

    private static void write(Object value, ByteBuffer out) throws ReflectiveOperationException {
        switch (value) {
            case Boolean flag -> out.putInt(flag ? 1 : 0);
            case Character number -> out.putChar(number);
            case Integer number -> out.putInt(number);
            case Long number -> out.putLong(number);
            case Float number -> out.putFloat(number);
            case Double number -> out.putDouble(number);
            default -> {
                for (RecordComponent field : value.getClass().getRecordComponents()) {
                    Object part = requireNonNull(field.getAccessor().invoke(value));
                    if (part instanceof String text) {
                        // The encoder stops before a character that does not fit.
                        UTF_8.newEncoder()
                                .encode(CharBuffer.wrap(text), out.slice(out.position(), capacityOf(field) - 1), true);
                        out.position(out.position() + capacityOf(field));
                    } else {
                        write(part, out);
                    }
                }
            }
        }
    }

    private static int capacityOf(RecordComponent field) {
        return requireNonNull(field.getAnnotation(Structs.Chars.class)).value();
    }
}
