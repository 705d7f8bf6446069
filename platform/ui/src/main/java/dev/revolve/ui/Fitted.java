package dev.revolve.ui;

import dev.revolve.api.graphics.Font;
import org.jspecify.annotations.Nullable;

/** A text cut to a width, with an ellipsis. It is worked out again only when either changes. */
final class Fitted {
    private String whole = "";
    private float room;
    private @Nullable Font font;
    private String fitted = "";

    String of(String text, Font face, float size, float width) {
        if (!text.equals(whole) || room != width / size || !face.equals(font)) {
            whole = text;
            room = width / size;
            font = face;
            fitted = text.length() < room / 2 || face.width(text, 1) <= room ? text : shorten(face);
        }
        return fitted;
    }

    private String shorten(Font face) {
        int fits = 0;
        for (int tooLong = whole.length(); tooLong - fits > 1; ) {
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
