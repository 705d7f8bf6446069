package dev.revolve.render.drawlist;

import static dev.revolve.render.drawlist.CommandCursor.choose;
import static dev.revolve.render.drawlist.CommandCursor.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Align;
import dev.revolve.render.text.FontTable;
import dev.revolve.render.text.GlyphLayout;
import dev.revolve.render.text.LoadedFont;
import dev.revolve.render.text.Typesetter;
import dev.revolve.spi.backend.Pool;
import dev.revolve.spi.render.DrawList;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/**
 * Lays out a draw list's texts, on the thread that drew them and so within that scene's deadline. The glyphs of a text
 * that is as it was in the list's last use are still there, and are used again.
 */
final class TextReader {
    private static final int MAX_GLYPHS = 2 * DrawList.MAX_TEXT_BYTES;
    private static final Align[] ALIGNS = Align.values();

    /** Where a text's glyphs lay. */
    private static final class Earlier {
        long hash;
        int first;
        int count;
    }

    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final Pool<Earlier> texts = new Pool<>(Earlier::new);
    private final GlyphLayout scratch = new GlyphLayout();
    private final FontTable fonts;
    private final CheckedDrawList drawList;

    private CharBuffer chars = CharBuffer.allocate(256);
    private int remembered;
    private int bytes;

    TextReader(FontTable fonts, CheckedDrawList drawList) {
        this.fonts = fonts;
        this.drawList = drawList;
    }

    void reset() {
        remembered = texts.size();
        texts.clear();
        drawList.glyphs.clear();
        bytes = 0;
    }

    /** Completes a step that has the command's values and hash. */
    void read(CommandCursor command, ByteBuffer commands, CheckedDrawList.Step step) {
        bytes += command.payloadBytes();
        require(bytes <= DrawList.MAX_TEXT_BYTES, "it holds more than the limit of 1 MiB of text");
        Align align = choose(ALIGNS, command.mode(), "a text's alignment is unknown");
        LoadedFont font = fonts.find(command.handle());
        require(font != null, "a text uses a font that was freed or never loaded");
        Typesetter typesetter = requireNonNull(font).typesetter();
        if (!typesetter.equals(step.typesetter)) {
            step.font = font;
            step.typesetter = typesetter;
        }
        step.color = command.color();
        step.hash ^= typesetter.id;
        GlyphLayout glyphs = drawList.glyphs;
        step.first = glyphs.count;
        Earlier earlier = texts.add();
        if (texts.size() <= remembered && earlier.hash == step.hash && earlier.first >= step.first) {
            glyphs.append(glyphs, earlier.first, earlier.count);
        } else {
            // Until it has been laid out, it matches nothing.
            earlier.first = -1;
            GlyphLayout set = typesetter.set(
                    decode(command, commands), chars.position(), step.second / step.extent, align, scratch);
            require(set.count <= MAX_GLYPHS - glyphs.count, "its text has more than the limit of 2,097,152 glyphs");
            glyphs.append(set, 0, set.count);
            earlier.hash = step.hash;
            earlier.count = set.count;
        }
        earlier.first = step.first;
        step.end = glyphs.count;
    }

    private char[] decode(CommandCursor command, ByteBuffer commands) {
        if (chars.capacity() < command.payloadBytes()) {
            chars = CharBuffer.allocate(2 * command.payloadBytes());
        }
        commands.limit(command.payloadStart() + command.payloadBytes()).position(command.payloadStart());
        decoder.reset().decode(commands, chars.clear(), true);
        return chars.array();
    }

    long bytes() {
        return scratch.bytes() + (long) Character.BYTES * chars.capacity();
    }
}
