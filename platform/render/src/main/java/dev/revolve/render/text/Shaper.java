package dev.revolve.render.text;

import dev.revolve.spi.media.Typeface;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;

/** Shapes one line in any script: it is cut into runs of one direction, script and face, which are put in visual order. */
final class Shaper {
    private static final int SPACES_PER_TAB = 4;

    /** The font's own, and then those of the system that it has needed. */
    final List<Typeface> faces;

    private final IntFunction<Optional<Typeface>> systemFaces;

    private record Run(int start, int end, int level, int face) {}

    Shaper(List<Typeface> faces, IntFunction<Optional<Typeface>> systemFaces) {
        this.faces = new CopyOnWriteArrayList<>(faces);
        this.systemFaces = systemFaces;
    }

    /** Whether a paragraph runs from right to left, as its first letter with a direction does. */
    static boolean startsRightToLeft(char[] text, int start, int end) {
        return Bidi.requiresBidi(text, start, end)
                && !new Bidi(new String(text, start, end - start), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
                        .baseIsLeftToRight();
    }

    GlyphLayout shape(char[] text, int start, int end, boolean rightToLeft) {
        String line = new String(text, start, end - start)
                .replace("\t", " ".repeat(SPACES_PER_TAB))
                .replaceAll("\\p{Cc}", "");
        Run[] runs = runsOf(line, rightToLeft).toArray(Run[]::new);
        byte[] levels = new byte[runs.length];
        for (int i = 0; i < runs.length; i++) {
            levels[i] = (byte) runs[i].level;
        }
        if (runs.length > 1) {
            Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        }
        GlyphLayout glyphs = new GlyphLayout();
        for (Run run : runs) {
            for (Typeface.Shaped glyph :
                    faces.get(run.face).shape(line.substring(run.start, run.end), run.level % 2 == 1)) {
                glyphs.add(run.face << 16 | glyph.index(), glyphs.width + glyph.offsetX(), glyph.offsetY());
                glyphs.width += glyph.advance();
            }
        }
        return glyphs;
    }

    private List<Run> runsOf(String line, boolean rightToLeft) {
        boolean mixed = rightToLeft || Bidi.requiresBidi(line.toCharArray(), 0, line.length());
        Bidi bidi = mixed
                ? new Bidi(line, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT)
                : null;
        List<Run> runs = new ArrayList<>();
        Character.UnicodeScript runScript = null;
        for (int at = 0, next; at < line.length(); at = next) {
            int character = line.codePointAt(at);
            next = at + Character.charCount(character);
            Character.UnicodeScript script = Character.UnicodeScript.of(character);
            boolean neutral = script == Character.UnicodeScript.COMMON || script == Character.UnicodeScript.INHERITED;
            Run last = runs.isEmpty() ? null : runs.getLast();
            int level = bidi == null ? 0 : bidi.getLevelAt(at);
            // Spaces, marks and joiners stay with the letters before them.
            boolean follows = last != null
                    && neutral
                    && (Character.getType(character) == Character.FORMAT
                            || faces.get(last.face).glyphOf(character) != 0
                            || (script == Character.UnicodeScript.INHERITED && faceFor(character) == 0));
            int face = last != null && follows ? last.face : faceFor(character);
            if (last != null
                    && last.level == level
                    && last.face == face
                    && (neutral || runScript == null || runScript == script)) {
                runs.set(runs.size() - 1, new Run(last.start, next, level, face));
            } else {
                runs.add(new Run(at, next, level, face));
                runScript = null;
            }
            runScript = neutral ? runScript : script;
        }
        return runs;
    }

    /** The first face shows its mark for a character that none has. */
    private synchronized int faceFor(int character) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).glyphOf(character) != 0) {
                return i;
            }
        }
        Optional<Typeface> found =
                Character.getType(character) == Character.FORMAT ? Optional.empty() : systemFaces.apply(character);
        found.ifPresent(faces::add);
        return found.isPresent() ? faces.size() - 1 : 0;
    }
}
