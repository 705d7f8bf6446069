package dev.revolve.render;

import dev.revolve.api.graphics.Font;
import dev.revolve.spi.media.Typeface;
import org.jspecify.annotations.Nullable;

/** A typeface with its handle, and the one walk along a line that measuring and drawing share. */
final class LoadedFont implements Font {
    private static final int SPACES_PER_TAB = 4;

    private final int handle;
    private volatile Typeface face;
    private volatile int faceNumber;

    /** Told of each glyph, with the pen's place in em. */
    interface GlyphSink {
        void place(int glyph, float pen);
    }

    LoadedFont(int handle, Typeface face) {
        this.handle = handle;
        this.face = face;
        faceNumber = handle;
    }

    /** Returns the face that it had. The number must be new. */
    Typeface replaceFace(Typeface newer, int number) {
        Typeface before = face;
        face = newer;
        faceNumber = number;
        return before;
    }

    /** What its glyphs are cached under. */
    int faceNumber() {
        return faceNumber;
    }

    int handle() {
        return handle;
    }

    Typeface face() {
        return face;
    }

    @Override
    public float width(CharSequence text, float size) {
        float widest = 0;
        for (int start = 0, end; start <= text.length(); start = end + 1) {
            end = lineEnd(text, start, text.length());
            widest = Math.max(widest, walk(text, start, end, null));
        }
        return widest * size;
    }

    @Override
    public float lineHeight(float size) {
        return face.lineHeight() * size;
    }

    static int lineEnd(CharSequence text, int start, int limit) {
        int end = start;
        while (end < limit && text.charAt(end) != '\n') {
            end++;
        }
        return end;
    }

    /** Returns the line's width in em. */
    float walk(CharSequence text, int start, int end, @Nullable GlyphSink sink) {
        float pen = 0;
        int previous = 0;
        for (int i = start; i < end; ) {
            int character = Character.codePointAt(text, i);
            i += Character.charCount(character);
            if (character == '\t') {
                pen += SPACES_PER_TAB * face.advance(face.glyphOf(' '));
                previous = 0;
            } else if (!Character.isISOControl(character)) {
                int glyph = face.glyphOf(character);
                pen += previous == 0 ? 0 : face.kerning(previous, glyph);
                if (sink != null) {
                    sink.place(glyph, pen);
                }
                pen += face.advance(glyph);
                previous = glyph;
            }
        }
        return pen;
    }
}
