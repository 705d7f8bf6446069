package dev.revolve.render.text;

/** Gets at the characters of a text without allocating. */
public final class TextChars {
    private TextChars() {}

    /** Copies text into a buffer, or into a larger one, which it returns. */
    public static char[] of(CharSequence text, char[] buffer) {
        int length = text.length();
        char[] copy = buffer.length < length ? new char[2 * length] : buffer;
        if (text instanceof StringBuilder builder) {
            builder.getChars(0, length, copy, 0);
        } else {
            text.toString().getChars(0, length, copy, 0);
        }
        return copy;
    }
}
