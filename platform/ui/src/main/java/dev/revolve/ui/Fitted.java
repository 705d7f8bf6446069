package dev.revolve.ui;

import dev.revolve.api.graphics.Font;
import org.jspecify.annotations.Nullable;

/** A text cut to a width, with an ellipsis. It is worked out again only when either changes. */
final class Fitted {
    private static final int FIRST_TRY = 256;

    private String whole = "";
    private float room;
    private @Nullable Font font;
    private String fitted = "";

    String of(String text, Font face, float size, float width) {
        if (!text.equals(whole) || room != width / size || !face.equals(font)) {
            whole = text;
            room = width / size;
            font = face;
            fitted = text.length() < room / 2 ? text : fit(face);
        }
        return fitted;
    }

    /** Measures longer and longer beginnings, so that a huge text costs no more than the part that shows. */
    private String fit(Font face) {
        for (int length = Math.min(whole.length(), FIRST_TRY);
                true;
                length = (int) Math.min(whole.length(), 2L * length)) {
            if (face.width(whole.substring(0, length), 1) > room) {
                return shorten(face, length);
            }
            if (length == whole.length()) {
                return whole;
            }
        }
    }

    private String shorten(Font face, int length) {
        int fits = 0;
        for (int tooLong = length; tooLong - fits > 1; ) {
            int middle = (fits + tooLong) >>> 1;
            if (face.width(whole.substring(0, middle) + "…", 1) <= room) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return whole.substring(0, fits > 0 && Character.isHighSurrogate(whole.charAt(fits - 1)) ? fits - 1 : fits)
                        .stripTrailing()
                + "…";
    }
}
