package dev.revolve.modules.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.abi.model.CLayout;
import dev.revolve.spi.guest.Message;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the arguments and results of host functions into the bytes that C has them as, and back. */
final class ValueCodec {
    private final Map<Class<?>, Shape> shapes = new HashMap<>();

    private record Shape(List<CLayout.Member> members, int size, Constructor<?> constructor) {}

    Object readArgument(Class<?> type, Message request) throws ReflectiveOperationException {
        return switch (type.getName()) {
            case "boolean" -> request.getLong() != 0;
            case "byte" -> Byte.valueOf((byte) request.getLong());
            case "short" -> Short.valueOf((short) request.getLong());
            case "char" -> Character.valueOf((char) request.getLong());
            case "int" -> Integer.valueOf((int) request.getLong());
            case "long" -> Long.valueOf(request.getLong());
            case "float" -> Float.valueOf((float) request.getDouble());
            case "double" -> Double.valueOf(request.getDouble());
            case "java.lang.String" -> request.getText();
            case "[B" -> request.getBytes();
            default ->
                type.isEnum() ? Lookups.choice(type, (int) request.getLong()) : read(type, wrap(request.getBytes()));
        };
    }

    byte[] bytesOf(Class<?> type, @Nullable Object result) throws ReflectiveOperationException {
        return switch (present(result, "the result")) {
            case String text -> text.getBytes(UTF_8);
            case byte[] bytes -> bytes;
            case Object value -> {
                Class<?> element = type.getComponentType();
                ByteBuffer out = wrap(
                        new byte
                                [element == null
                                        ? sizeOf(type)
                                        : Math.multiplyExact(sizeOf(element), Array.getLength(value))]);
                write(value, out);
                yield out.array();
            }
        };
    }

    /** @param in all of the value, and nothing else */
    private Object read(Class<?> type, ByteBuffer in) throws ReflectiveOperationException {
        return switch (type.getName()) {
            case "boolean" -> in.getInt(0) != 0;
            case "byte" -> Byte.valueOf(in.get(0));
            case "short" -> Short.valueOf(in.getShort(0));
            case "char" -> Character.valueOf(in.getChar(0));
            case "int" -> Integer.valueOf(in.getInt(0));
            case "long" -> Long.valueOf(in.getLong(0));
            case "float" -> Float.valueOf(in.getFloat(0));
            case "double" -> Double.valueOf(in.getDouble(0));
            case "java.lang.String" ->
                MemorySegment.ofArray(new byte[in.capacity() + 1])
                        .copyFrom(MemorySegment.ofBuffer(in))
                        .getString(0);
            default ->
                type.isArray()
                        ? readArray(requireNonNull(type.getComponentType()), in)
                        : type.isEnum() ? Lookups.choice(type, in.getInt(0)) : readStruct(type, in);
        };
    }

    private Object readArray(Class<?> element, ByteBuffer in) throws ReflectiveOperationException {
        int size = sizeOf(element);
        Object array = Array.newInstance(element, in.capacity() / size);
        switch (array) {
            case byte[] values -> in.get(values);
            case short[] values -> in.asShortBuffer().get(values);
            case int[] values -> in.asIntBuffer().get(values);
            case float[] values -> in.asFloatBuffer().get(values);
            default -> {
                for (int i = 0; i < Array.getLength(array); i++) {
                    Array.set(array, i, read(element, slice(in, i * size, size)));
                }
            }
        }
        return array;
    }

    private Object readStruct(Class<?> type, ByteBuffer in) throws ReflectiveOperationException {
        Shape shape = shapeOf(type);
        List<Object> fields = new ArrayList<>();
        for (CLayout.Member member : shape.members) {
            fields.add(read(member.method().getReturnType(), slice(in, member.offset(), member.size())));
        }
        return shape.constructor.newInstance(fields.toArray());
    }

    /** @param out the room for the value, in zeros */
    private void write(Object value, ByteBuffer out) throws ReflectiveOperationException {
        switch (value) {
            case Boolean flag -> out.putInt(flag ? 1 : 0);
            case Byte number -> out.put(number);
            case Short number -> out.putShort(number);
            case Character number -> out.putChar(number);
            case Integer number -> out.putInt(number);
            case Long number -> out.putLong(number);
            case Float number -> out.putFloat(number);
            case Double number -> out.putDouble(number);
            case Enum<?> constant -> out.putInt(constant.ordinal());
            // The encoder stops before a character that does not fit.
            case String text -> UTF_8.newEncoder().encode(CharBuffer.wrap(text), out.limit(out.capacity() - 1), true);
            case Record struct -> {
                for (CLayout.Member member : shapeOf(struct.getClass()).members) {
                    write(
                            present(
                                    member.method().invoke(struct),
                                    member.method().getName()),
                            slice(out, member.offset(), member.size()));
                }
            }
            default -> {
                int size = sizeOf(requireNonNull(value.getClass().getComponentType()));
                if (Array.getLength(value) > out.capacity() / size) {
                    throw new IllegalArgumentException("an array of the result has " + Array.getLength(value)
                            + " elements, and its @Length is " + out.capacity() / size);
                }
                for (int i = 0; i < Array.getLength(value); i++) {
                    write(present(Array.get(value, i), "an element"), slice(out, i * size, size));
                }
            }
        }
    }

    private static Object present(@Nullable Object value, String name) {
        if (value == null) {
            throw new IllegalArgumentException("the service gave null for " + name + ", which C has no form for");
        }
        return value;
    }

    private int sizeOf(Class<?> type) throws NoSuchMethodException {
        return type.isRecord() ? shapeOf(type).size : CLayout.sizeOf(type);
    }

    private Shape shapeOf(Class<?> struct) throws NoSuchMethodException {
        Shape shape = shapes.get(struct);
        if (shape == null) {
            List<CLayout.Member> members = CLayout.membersOf(struct);
            shape = new Shape(
                    members,
                    CLayout.sizeOf(struct),
                    struct.getConstructor(members.stream()
                            .map(member -> member.method().getReturnType())
                            .toArray(Class<?>[]::new)));
            shapes.put(struct, shape);
        }
        return shape;
    }

    private static ByteBuffer slice(ByteBuffer whole, int offset, int size) {
        return whole.slice(offset, size).order(ByteOrder.nativeOrder());
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }
}
