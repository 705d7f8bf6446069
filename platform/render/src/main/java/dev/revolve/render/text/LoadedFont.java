package dev.revolve.render.text;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Font;
import dev.revolve.spi.media.Typeface;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A typeface and those that it falls back on, with its handle. */
public final class LoadedFont implements Font {
    private final int handle;
    private final FontTable table;
    private final List<LoadedFont> fallbacks;
    private final GlyphLayout scratch = new GlyphLayout();
    private char[] chars = new char[0];
    private volatile @Nullable Typeface face;
    private volatile @Nullable Typesetter typesetter;

    /** Without a face, it is only a list of other fonts. */
    LoadedFont(int handle, @Nullable Typeface face, List<LoadedFont> fallbacks, FontTable table) {
        this.handle = handle;
        this.face = face;
        this.fallbacks = fallbacks;
        this.table = table;
    }

    public int handle() {
        return handle;
    }

    /** Closes the face that it had. */
    void replaceFace(@Nullable Typeface newer) {
        Typeface before = face;
        face = newer != null ? newer : before;
        if (before != null) {
            before.close();
        }
    }

    /** After a face that it may use has been replaced. */
    void forgetLayouts() {
        typesetter = null;
    }

    public Typesetter typesetter() {
        Typesetter known = typesetter;
        if (known == null) {
            known = new Typesetter(new Shaper(
                    Stream.concat(faces(), table.regular().faces()).distinct().toList(), table::systemFaceFor));
            typesetter = known;
        }
        return known;
    }

    private Stream<Typeface> faces() {
        return Stream.concat(Stream.ofNullable(face), fallbacks.stream().flatMap(LoadedFont::faces));
    }

    @Override
    public synchronized float width(CharSequence text, float size) {
        return measure(text, 0).width * size;
    }

    @Override
    public synchronized float height(CharSequence text, float size, float width) {
        return measure(text, width / size).lines * lineHeight(size);
    }

    private GlyphLayout measure(CharSequence text, float wrapWidth) {
        chars = TextChars.of(text, chars);
        return typesetter().set(chars, text.length(), wrapWidth, Align.LEFT, scratch);
    }

    @Override
    public float lineHeight(float size) {
        return typesetter().lineHeight * size;
    }
}
