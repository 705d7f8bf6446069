package dev.revolve.testing;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A picture of the game. When a comparison fails, what was seen and what differs are written to {@code target/screenshots}. */
public final class Screenshot {
    /** Drivers round blending and filtering differently, by about this much in a channel. */
    public static final int USUAL_TOLERANCE = 2;

    private static final Path FAILURES = Path.of("target", "screenshots");
    private static final int MARK = 0xFFFF0040;

    private final BufferedImage image;

    private Screenshot(BufferedImage image) {
        this.image = image;
    }

    /** Reads a PNG file. */
    public static Screenshot read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new Screenshot(requireNonNull(ImageIO.read(in), file + " is not an image"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In pixels. */
    public int width() {
        return image.getWidth();
    }

    /** In pixels. */
    public int height() {
        return image.getHeight();
    }

    /** The colour {@code 0xAARRGGBB} of a pixel. */
    public int pixel(int x, int y) {
        return image.getRGB(x, y);
    }

    /** Writes it as a PNG file. */
    public void save(Path file) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compares it with a reference file. If there is none, it writes one for you to look at, and fails. */
    public void assertLooksLike(Path reference) {
        if (!Files.exists(reference)) {
            save(reference);
            throw new AssertionError("There was no " + reference
                    + ", so this picture was saved as it. If it is right, run the test again.");
        }
        assertLooksLike(read(reference));
    }

    /** Compares it with another, within {@link #USUAL_TOLERANCE}. */
    public void assertLooksLike(Screenshot expected) {
        assertLooksLike(expected, USUAL_TOLERANCE);
    }

    /** Fails if any channel of any pixel differs by more than the tolerance, out of 255. */
    public void assertLooksLike(Screenshot expected, int tolerance) {
        if (width() != expected.width() || height() != expected.height()) {
            throw new AssertionError("The picture is " + width() + "x" + height() + ", not " + expected.width() + "x"
                    + expected.height() + ".");
        }
        BufferedImage marked = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        int differing = 0;
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                boolean differs = distance(pixel(x, y), expected.pixel(x, y)) > tolerance;
                marked.setRGB(x, y, differs ? MARK : pixel(x, y) >> 2 & 0x3F3F3F);
                differing += differs ? 1 : 0;
            }
        }
        if (differing > 0) {
            String name = Long.toString(System.nanoTime(), Character.MAX_RADIX);
            save(FAILURES.resolve(name + "-seen.png"));
            new Screenshot(marked).save(FAILURES.resolve(name + "-difference.png"));
            throw new AssertionError(differing + " pixels differ. See " + FAILURES.resolve(name + "-seen.png")
                    + " and the difference beside it.");
        }
    }

    private static int distance(int one, int other) {
        int widest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            widest = Math.max(widest, Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)));
        }
        return widest;
    }
}
