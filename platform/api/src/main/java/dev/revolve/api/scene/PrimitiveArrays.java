package dev.revolve.api.scene;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The arrays that are saved as they lie in memory, so that they take no more room than there. Only ever appended to. */
enum PrimitiveArrays {
    BOOLEAN(boolean.class, 1),
    CHAR(char.class, 2),
    SHORT(short.class, 2),
    INT(int.class, 4),
    LONG(long.class, 8),
    FLOAT(float.class, 4),
    DOUBLE(double.class, 8);

    final Class<?> element;
    final int bytes;

    PrimitiveArrays(Class<?> element, int bytes) {
        this.element = element;
        this.bytes = bytes;
    }

    static PrimitiveArrays of(Object array) {
        return Arrays.stream(values())
                .filter(kind -> kind.element == array.getClass().getComponentType())
                .findFirst()
                .orElseThrow();
    }

    /** Leaves the buffer's position where it is. */
    void write(Object array, ByteBuffer out) {
        switch (this) {
            case BOOLEAN -> {
                boolean[] flags = (boolean[]) array;
                for (int i = 0; i < flags.length; i++) {
                    out.put(out.position() + i, (byte) (flags[i] ? 1 : 0));
                }
            }
            case CHAR -> out.asCharBuffer().put((char[]) array);
            case SHORT -> out.asShortBuffer().put((short[]) array);
            case INT -> out.asIntBuffer().put((int[]) array);
            case LONG -> out.asLongBuffer().put((long[]) array);
            case FLOAT -> out.asFloatBuffer().put((float[]) array);
            case DOUBLE -> out.asDoubleBuffer().put((double[]) array);
        }
    }

    /** Leaves the buffer's position where it is. */
    Object read(ByteBuffer in, int length) {
        Object array = Array.newInstance(element, length);
        switch (this) {
            case BOOLEAN -> {
                boolean[] flags = (boolean[]) array;
                for (int i = 0; i < length; i++) {
                    flags[i] = in.get(in.position() + i) != 0;
                }
            }
            case CHAR -> in.asCharBuffer().get((char[]) array);
            case SHORT -> in.asShortBuffer().get((short[]) array);
            case INT -> in.asIntBuffer().get((int[]) array);
            case LONG -> in.asLongBuffer().get((long[]) array);
            case FLOAT -> in.asFloatBuffer().get((float[]) array);
            case DOUBLE -> in.asDoubleBuffer().get((double[]) array);
        }
        return array;
    }
}
