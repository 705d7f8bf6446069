package dev.revolve.harness;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** A picture of the game. Colours are {@code 0xRRGGBB}. */
public record Shot(BufferedImage image) {
    public static Shot read(Path png) {
        return new Shot(Unchecked.get(() -> ImageIO.read(png.toFile())));
    }

    /** An image file of one colour. */
    public static byte[] plain(int width, int height, int color, String format) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, color);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return new Shot(image).encode(format);
    }

    public byte[] encode(String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Unchecked.run(() -> ImageIO.write(image, format, bytes));
        return bytes.toByteArray();
    }

    public int at(int x, int y) {
        return image.getRGB(x, y) & 0xFFFFFF;
    }

    /** The colour near the top left corner. */
    public int background() {
        return at(2, 2);
    }

    public int[] pixels() {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .map(pixel -> pixel & 0xFFFFFF)
                .toArray();
    }

    /** The box around all pixels of a colour; it is empty if there are none. */
    public Rectangle boundsOf(int color) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        int[] pixels = pixels();
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] == color) {
                bounds.add(new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1));
            }
        }
        return bounds;
    }

    /** Where the white square of a template or a fixture is. */
    public Rectangle square() {
        return boundsOf(0xFFFFFF);
    }

    /** Whether the platform's notice of a fault is showing. */
    public boolean showsNotice() {
        return !boundsOf(0x3A1418).isEmpty();
    }
}
