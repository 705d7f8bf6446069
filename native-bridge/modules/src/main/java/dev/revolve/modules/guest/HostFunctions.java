package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * The functions that a module calls, named as in {@code revolve.h}; {@link HostTables} finds them by reflection. Each
 * turns its pointers into a message, and fails by throwing.
 */
final class HostFunctions {
    private static final long MAX_TEXT_BYTES = 1 << 20;
    private static final int MAX_IMAGE_SIDE = 16384;
    private static final long REGION = Abi.offset(Abi.IMAGE, "region");
    private static final long TEXTURE = Abi.offset(Abi.IMAGE, "texture");
    private static final long WIDTH = Abi.offset(Abi.IMAGE, "width");
    private static final long HEIGHT = Abi.offset(Abi.IMAGE, "height");

    private final Link link;
    private final Message request = new Message();
    String lastError = "";

    HostFunctions(Link link) {
        this.link = link;
    }

    void log(MemorySegment text, long length) {
        link.call(request.start(HostCall.LOG).putBytes(text(text, length)));
    }

    void fail(MemorySegment text, long length) {
        throw new CallFailure(new String(text(text, length).toArray(JAVA_BYTE), UTF_8), "");
    }

    void lastError(MemorySegment text, long capacity) {
        byte[] message = lastError.getBytes(UTF_8);
        copyOut(Arrays.copyOf(message, Math.clamp(capacity - 1, 0, message.length)), text, capacity);
    }

    void seed(MemorySegment seed) {
        at(seed, Long.BYTES)
                .set(JAVA_LONG, 0, link.call(request.start(HostCall.SEED)).getLong());
    }

    void setResolution(int width, int height) {
        link.call(request.start(HostCall.SET_RESOLUTION).putInt(width).putInt(height));
    }

    void setTextInput(int on) {
        link.call(request.start(HostCall.SET_TEXT_INPUT).putInt(on));
    }

    void setTarget(MemorySegment id, long length) {
        link.call(request.start(HostCall.SET_TARGET).putBytes(text(id, length)));
    }

    void setFade(float seconds) {
        link.call(request.start(HostCall.SET_FADE).putFloat(seconds));
    }

    void save(int version, MemorySegment bytes, long size) {
        link.call(request.start(HostCall.SAVE).putInt(version).putBytes(at(bytes, size)));
    }

    void loadImage(MemorySegment path, long length, int filter, MemorySegment image) {
        describe(
                image,
                link.call(request.start(HostCall.LOAD_IMAGE)
                        .putBytes(text(path, length))
                        .putInt(filter)));
    }

    void createImage(int width, int height, MemorySegment colors, int filter, MemorySegment image) {
        request.start(HostCall.CREATE_IMAGE).putInt(width).putInt(height).putBytes(colors(colors, width, height));
        describe(image, link.call(request.putInt(filter)));
    }

    void updateImage(MemorySegment pointer, MemorySegment colors) {
        MemorySegment image = at(pointer, Abi.IMAGE.byteSize());
        long region = image.get(JAVA_LONG, REGION);
        int width = Short.toUnsignedInt(image.get(JAVA_SHORT, WIDTH));
        int height = Short.toUnsignedInt(image.get(JAVA_SHORT, HEIGHT));
        request.start(HostCall.UPDATE_IMAGE).putInt(image.get(JAVA_INT, TEXTURE));
        request.putInt((char) region)
                .putInt((char) (region >> 16))
                .putInt(width)
                .putInt(height);
        link.call(request.putBytes(colors(colors, width, height)));
    }

    void freeImage(MemorySegment image) {
        link.call(request.start(HostCall.FREE_IMAGE)
                .putInt(at(image, Abi.IMAGE.byteSize()).get(JAVA_INT, TEXTURE)));
    }

    void loadFont(MemorySegment path, long length, MemorySegment font) {
        Message reply = link.call(request.start(HostCall.LOAD_FONT).putBytes(text(path, length)));
        at(font, Integer.BYTES).set(JAVA_INT, 0, reply.getInt());
    }

    void measureText(int font, MemorySegment text, long length, float size, MemorySegment width) {
        request.start(HostCall.MEASURE_TEXT)
                .putInt(font)
                .putBytes(text(text, length))
                .putFloat(size);
        at(width, Float.BYTES).set(JAVA_FLOAT, 0, link.call(request).getFloat());
    }

    void getText(int set, MemorySegment name, long length, MemorySegment text, long capacity) {
        copyOut(link.call(named(HostCall.GET_TEXT, set, name, length)).getBytes(), text, capacity);
    }

    void putText(int set, MemorySegment name, long length, MemorySegment text, long textLength) {
        link.call(named(HostCall.PUT_TEXT, set, name, length).putBytes(text(text, textLength)));
    }

    void getNumber(int set, MemorySegment name, long length, MemorySegment number) {
        at(number, Double.BYTES)
                .set(
                        JAVA_DOUBLE,
                        0,
                        link.call(named(HostCall.GET_NUMBER, set, name, length)).getDouble());
    }

    void putNumber(int set, MemorySegment name, long length, double number) {
        link.call(named(HostCall.PUT_NUMBER, set, name, length).putDouble(number));
    }

    private Message named(HostCall kind, int set, MemorySegment name, long length) {
        return request.start(kind).putInt(set).putBytes(text(name, length));
    }

    private static void describe(MemorySegment pointer, Message reply) {
        MemorySegment image = at(pointer, Abi.IMAGE.byteSize());
        image.set(JAVA_LONG, REGION, reply.getLong());
        image.set(JAVA_INT, TEXTURE, reply.getInt());
        image.set(JAVA_SHORT, WIDTH, (short) reply.getInt());
        image.set(JAVA_SHORT, HEIGHT, (short) reply.getInt());
    }

    private static void copyOut(byte[] text, MemorySegment pointer, long capacity) {
        if (capacity <= text.length) {
            throw new IllegalArgumentException("the text needs room for " + (text.length + 1) + " bytes");
        }
        at(pointer, text.length + 1L).fill((byte) 0).copyFrom(MemorySegment.ofArray(text));
    }

    private static MemorySegment colors(MemorySegment pointer, int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_IMAGE_SIDE) {
            throw new IllegalArgumentException(
                    "an image's side is from 1 to " + MAX_IMAGE_SIDE + ", not " + width + "x" + height);
        }
        return at(pointer, (long) width * height * Integer.BYTES);
    }

    private static MemorySegment text(MemorySegment pointer, long length) {
        if (length > MAX_TEXT_BYTES) {
            throw new IllegalArgumentException("a text is longer than the limit of 1 MiB");
        }
        return at(pointer, length);
    }

    private static MemorySegment at(MemorySegment pointer, long size) {
        if (pointer.address() == 0 && size != 0) {
            throw new IllegalArgumentException("a host function was given NULL");
        }
        return pointer.reinterpret(size);
    }
}
