package dev.revolve.launcher.spi;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size in pixels. */
public record Size(int width, int height) {
    private static final int LIMIT = 16384;
    private static final Pattern FORM = Pattern.compile("(\\d{1,5})[xX×](\\d{1,5})");

    /** Reads {@code 1280x720}. */
    public static Size parse(String text) {
        Matcher match = FORM.matcher(text);
        if (match.matches()) {
            Size size = new Size(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)));
            if (Math.min(size.width, size.height) >= 1 && Math.max(size.width, size.height) <= LIMIT) {
                return size;
            }
        }
        throw new IllegalArgumentException(
                "'" + text + "' is not a size. Write it like 1280x720, with each side from 1 to " + LIMIT + ".");
    }
}
