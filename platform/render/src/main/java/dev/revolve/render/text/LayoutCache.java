package dev.revolve.render.text;

import dev.revolve.spi.render.DrawList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The layouts of the texts that were used last. A look-up allocates nothing. */
final class LayoutCache {
    private static final int MOST_CHARS = 1 << 18;

    /** What an entry costs besides its text, in the same coin. */
    private static final int CHARS_PER_ENTRY = 32;

    private final Map<Key, GlyphLayout> layouts = new LinkedHashMap<>(64, 0.75f, true);
    private final Key probe = new Key();
    private int chars;

    private static final class Key {
        char[] text = new char[0];
        int start;
        int end;
        long variant;

        Key set(char[] all, int from, int to, long kind) {
            text = all;
            start = from;
            end = to;
            variant = kind;
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && key.variant == variant
                    && Arrays.equals(text, start, end, key.text, key.start, key.end);
        }

        @Override
        public int hashCode() {
            int hash = Long.hashCode(variant);
            for (int i = start; i < end; i++) {
                hash = 31 * hash + text[i];
            }
            return hash;
        }
    }

    synchronized @Nullable GlyphLayout find(char[] text, int start, int end, long variant) {
        return layouts.get(probe.set(text, start, end, variant));
    }

    synchronized GlyphLayout keep(char[] text, int start, int end, long variant, GlyphLayout layout) {
        if (end - start > DrawList.MAX_TEXT_BYTES) {
            return layout;
        }
        for (Iterator<Key> oldest = layouts.keySet().iterator(); chars > MOST_CHARS; oldest.remove()) {
            chars -= oldest.next().end + CHARS_PER_ENTRY;
        }
        if (layouts.put(new Key().set(Arrays.copyOfRange(text, start, end), 0, end - start, variant), layout) == null) {
            chars += end - start + CHARS_PER_ENTRY;
        }
        return layout;
    }
}
