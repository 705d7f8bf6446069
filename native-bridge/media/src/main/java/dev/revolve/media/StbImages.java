package dev.revolve.media;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.HeightMap;
import dev.revolve.spi.media.Pixels;
import java.io.ByteArrayOutputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/** Reads PNG and JPEG, and writes PNG. */
final class StbImages {
    private static final int CHANNELS = 4;

    private StbImages() {}

    static Pixels decode(byte[] file) {
        int[] width = new int[1];
        int[] height = new int[1];
        int[] channels = new int[1];
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer encoded = measure(arena, file, width, height);
            ByteBuffer rgba = decoded(STBImage.stbi_load_from_memory(encoded, width, height, channels, CHANNELS));
            int[] argb = new int[width[0] * height[0]];
            rgba.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(argb);
            STBImage.stbi_image_free(rgba);
            swapRedAndBlue(argb);
            return new Pixels(width[0], height[0], argb);
        }
    }

    static HeightMap decodeHeights(byte[] file) {
        int[] width = new int[1];
        int[] height = new int[1];
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer encoded = measure(arena, file, width, height);
            if (Math.min(width[0], height[0]) < 2 || Math.max(width[0], height[0]) > HeightMap.MAX_SIDE) {
                throw new AssetException("it has " + width[0] + "x" + height[0] + " pixels, and a side is from 2 to "
                        + HeightMap.MAX_SIDE);
            }
            ShortBuffer grey = decoded(STBImage.stbi_load_16_from_memory(encoded, width, height, new int[1], 1));
            float[] heights = new float[width[0] * height[0]];
            for (int i = 0; i < heights.length; i++) {
                heights[i] = Short.toUnsignedInt(grey.get(i)) / 65535f;
            }
            STBImage.stbi_image_free(grey);
            return HeightMap.of(width[0], height[0], heights, 1);
        }
    }

    /** Reads the size alone, so that an absurd one takes no memory. Returns the file in native memory. */
    private static ByteBuffer measure(Arena arena, byte[] file, int[] width, int[] height) {
        ByteBuffer encoded = arena.allocateFrom(JAVA_BYTE, file).asByteBuffer();
        if (file.length == 0 || !STBImage.stbi_info_from_memory(encoded, width, height, new int[1])) {
            throw new AssetException("it is not a PNG or JPEG file, or its header is damaged");
        }
        Pixels.checkSize(width[0], height[0]);
        if (isCutJpeg(ByteBuffer.wrap(file))) {
            throw new AssetException("it is damaged (its end is missing)");
        }
        return encoded;
    }

    /** stb would fill the rest with whatever was in memory. A thumbnail's end lies in a segment, and does not count. */
    private static boolean isCutJpeg(ByteBuffer file) {
        if (file.getChar(0) != 0xFFD8) {
            return false;
        }
        int at = 2;
        while (at + 4 <= file.limit() && file.getChar(at) >= 0xFFE0 && file.getChar(at) <= 0xFFEF) {
            at += 2 + file.getChar(at + 2);
        }
        int end = file.limit() - 2;
        while (end >= at && file.getChar(end) != 0xFFD9) {
            end--;
        }
        return end < at;
    }

    private static <T> T decoded(@Nullable T pixels) {
        if (pixels == null) {
            throw new AssetException("it is damaged (" + STBImage.stbi_failure_reason() + ")");
        }
        return pixels;
    }

    static byte[] encodePng(Pixels pixels) {
        int[] abgr = pixels.argb().clone();
        swapRedAndBlue(abgr);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (Arena arena = Arena.ofConfined();
                STBIWriteCallback sink = STBIWriteCallback.create((_, data, size) -> {
                    byte[] chunk = new byte[size];
                    MemoryUtil.memByteBuffer(data, size).get(chunk);
                    png.writeBytes(chunk);
                })) {
            ByteBuffer rgba = arena.allocateFrom(JAVA_INT, abgr).asByteBuffer();
            if (!STBImageWrite.stbi_write_png_to_func(sink, 0, pixels.width(), pixels.height(), CHANNELS, rgba, 0)) {
                throw new AssetException("there is too little memory to encode it");
            }
        }
        return png.toByteArray();
    }

    private static void swapRedAndBlue(int[] colors) {
        for (int i = 0; i < colors.length; i++) {
            colors[i] = (colors[i] & 0xFF00FF00) | Integer.rotateLeft(colors[i] & 0x00FF00FF, 16);
        }
    }
}
