package dev.revolve.render;

import dev.revolve.spi.media.Media;
import dev.revolve.spi.media.Typeface;
import dev.revolve.spi.render.DrawList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every open font. Handles are never used twice. */
final class FontTable {
    private final LoadedFont regular;
    private final LoadedFont bold;
    private volatile List<LoadedFont> open = List.of();
    private int nextHandle = DrawList.DEFAULT_FONT;

    FontTable(Media media) {
        regular = add(media.openDefaultFont(false));
        bold = add(media.openDefaultFont(true));
    }

    LoadedFont regular() {
        return regular;
    }

    LoadedFont bold() {
        return bold;
    }

    synchronized LoadedFont add(Typeface face) {
        LoadedFont font = new LoadedFont(nextHandle++, face);
        open = Stream.concat(open.stream(), Stream.of(font)).toList();
        return font;
    }

    synchronized void replace(LoadedFont font, Typeface face) {
        font.replaceFace(face, nextHandle++).close();
    }

    synchronized void release(LoadedFont font) {
        open = open.stream().filter(other -> !other.equals(font)).toList();
        font.face().close();
    }

    /** A game has few fonts, and a map would box the handle in every frame. */
    @Nullable
    LoadedFont find(int handle) {
        List<LoadedFont> fonts = open;
        for (int i = 0; i < fonts.size(); i++) {
            if (fonts.get(i).handle() == handle) {
                return fonts.get(i);
            }
        }
        return null;
    }

    void close() {
        open.forEach(this::release);
    }
}
