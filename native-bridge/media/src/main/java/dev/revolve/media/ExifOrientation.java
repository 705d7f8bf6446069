package dev.revolve.media;

import dev.revolve.spi.media.Pixels;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;

/** Turns a photo upright, as its camera noted that it was held. */
final class ExifOrientation {
    private static final int START_OF_IMAGE = 0xFFD8;
    private static final int EXIF_SEGMENT = 0xFFE1;
    private static final int START_OF_SCAN = 0xFFDA;
    private static final int EXIF = 0x45786966;
    private static final int ORIENTATION_TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;

    private ExifOrientation() {}

    static Pixels upright(Pixels stored, byte[] file) {
        int orientation = orientationOf(ByteBuffer.wrap(file));
        if (orientation < 2 || orientation > 8) {
            return stored;
        }
        boolean transposed = orientation >= 5;
        boolean fromRight = Set.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = Set.of(3, 4, 6, 7).contains(orientation);
        int width = transposed ? stored.height() : stored.width();
        int[] argb = new int[stored.argb().length];
        Arrays.setAll(argb, i -> {
            int x = transposed ? i / width : i % width;
            int y = transposed ? i % width : i / width;
            return stored.argb()[
                    (fromBottom ? stored.height() - 1 - y : y) * stored.width()
                            + (fromRight ? stored.width() - 1 - x : x)];
        });
        return new Pixels(width, argb.length / width, argb);
    }

    private static int orientationOf(ByteBuffer file) {
        try {
            for (int at = 2;
                    file.getChar(0) == START_OF_IMAGE && file.getChar(at) != START_OF_SCAN;
                    at += 2 + file.getChar(at + 2)) {
                if (file.getChar(at) == EXIF_SEGMENT && file.getInt(at + 4) == EXIF) {
                    return orientationIn(file.slice(at + 10, file.limit() - at - 10));
                }
            }
        } catch (IndexOutOfBoundsException e) {
            // Damaged notes don't spoil a picture that decodes.
        }
        return 1;
    }

    private static int orientationIn(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int i = 0; i < tiff.getChar(directory); i++) {
            if (tiff.getChar(directory + 2 + i * ENTRY_BYTES) == ORIENTATION_TAG) {
                return tiff.getChar(directory + 2 + i * ENTRY_BYTES + 8);
            }
        }
        return 1;
    }
}
