package dev.revolve.render;

import dev.revolve.spi.media.Typeface;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A font of squares, half an em wide, for the characters in a range. */
final class BlockFont implements Typeface {
    final AtomicInteger rasterized = new AtomicInteger();
    final Set<Thread> shapedOn = ConcurrentHashMap.newKeySet();
    volatile Runnable whileShaping = () -> {};
    volatile Runnable whileRasterizing = () -> {};
    volatile boolean closed;

    private final int first;
    private final int last;

    BlockFont(int first, int last) {
        this.first = first;
        this.last = last;
    }

    @Override
    public int glyphOf(int codePoint) {
        return codePoint >= first && codePoint <= last ? codePoint : 0;
    }

    @Override
    public List<Shaped> shape(String text, boolean rightToLeft) {
        shapedOn.add(Thread.currentThread());
        whileShaping.run();
        List<Shaped> glyphs = text.codePoints()
                .mapToObj(character -> new Shaped(glyphOf(character), 0.5f, 0, 0))
                .toList();
        return rightToLeft ? glyphs.reversed() : glyphs;
    }

    @Override
    public boolean hasContextualForms() {
        return false;
    }

    @Override
    public float ascent() {
        return 1;
    }

    @Override
    public float lineHeight() {
        return 1.25f;
    }

    @Override
    public Bitmap rasterize(int glyph, float pixels, float shift) {
        rasterized.incrementAndGet();
        whileRasterizing.run();
        int side = (int) pixels / 2;
        return closed ? Bitmap.BLANK : new Bitmap(0, -side, side, side, ByteBuffer.allocate(side * side));
    }

    @Override
    public void close() {
        closed = true;
    }
}
