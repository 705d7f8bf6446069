package dev.revolve.render.text;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Font;
import dev.revolve.spi.media.Typeface;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A typeface and those that it falls back on, with its handle. The main thread has a typesetter of its own, so that it
 * never waits for a scene that is laying out a long text.
 */
public final class LoadedFont implements Font {
    private static final int LARGEST_KEPT_SCRATCH = 1 << 16;

    private static final class Scratch {
        final GlyphLayout layout = new GlyphLayout();
        char[] chars = new char[0];
    }

    final List<LoadedFont> fallbacks;

    /** Guarded by the table. */
    int users = 1;

    private final int handle;
    private final FontTable table;
    private final AtomicReference<@Nullable Scratch> spare = new AtomicReference<>();

    /** The newest first. Pictures that were laid out before a reload still need the older ones. */
    private final List<Typeface> versions = new CopyOnWriteArrayList<>();

    private volatile @Nullable Typesetter shared;
    private volatile @Nullable Typesetter ofMainThread;

    /** Without a face, it is only a list of other fonts. */
    LoadedFont(int handle, @Nullable Typeface face, List<LoadedFont> fallbacks, FontTable table) {
        this.handle = handle;
        this.fallbacks = fallbacks;
        this.table = table;
        if (face != null) {
            versions.add(face);
        }
    }

    public int handle() {
        return handle;
    }

    void replaceFace(Typeface newer) {
        versions.addFirst(newer);
    }

    void closeFaces() {
        versions.forEach(Typeface::close);
        forgetLayouts();
    }

    /** After a face that it may use has been replaced. */
    void forgetLayouts() {
        shared = null;
        ofMainThread = null;
    }

    void forgetMainThreadLayouts() {
        ofMainThread = null;
    }

    /** For the calling thread. */
    public Typesetter typesetter() {
        boolean main = table.onMainThread();
        Typesetter known = main ? ofMainThread : shared;
        if (known == null) {
            known = new Typesetter(new Shaper(
                    Stream.concat(faces(), table.regular().faces()).distinct().toList(), table::systemFaceFor));
            if (main) {
                ofMainThread = known;
            } else {
                shared = known;
            }
        }
        return known;
    }

    private Stream<Typeface> faces() {
        return Stream.concat(versions.stream().limit(1), fallbacks.stream().flatMap(LoadedFont::faces));
    }

    @Override
    public float width(CharSequence text, float size) {
        return measure(text, 0, false) * size;
    }

    @Override
    public float height(CharSequence text, float size, float width) {
        return measure(text, width / size, true) * lineHeight(size);
    }

    /** The number of lines, or else the width. Threads that measure at once each have a scratch, so none waits. */
    private float measure(CharSequence text, float wrapWidth, boolean lines) {
        Scratch scratch = spare.getAndSet(null);
        if (scratch == null) {
            scratch = new Scratch();
        }
        scratch.chars = TextChars.of(text, scratch.chars);
        GlyphLayout layout = typesetter().set(scratch.chars, text.length(), wrapWidth, Align.LEFT, scratch.layout);
        float result = lines ? layout.lines : layout.width;
        if (scratch.chars.length <= LARGEST_KEPT_SCRATCH) {
            spare.setRelease(scratch);
        }
        return result;
    }

    @Override
    public float lineHeight(float size) {
        return typesetter().lineHeight * size;
    }
}
