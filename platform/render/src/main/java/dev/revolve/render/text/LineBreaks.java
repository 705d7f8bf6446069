package dev.revolve.render.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds where a paragraph wraps: where its language allows, and within a word only if that is wider than a line. */
final class LineBreaks {
    /** The width of a range of the paragraph. */
    interface Measure {
        float of(int start, int end);
    }

    private final String paragraph;
    private final float width;
    private final Measure measure;
    private final List<Integer> ends = new ArrayList<>();
    private float used;

    private LineBreaks(String paragraph, float width, Measure measure) {
        this.paragraph = paragraph;
        this.width = width;
        this.measure = measure;
    }

    /** The end of each line, of which there is one at least. */
    static List<Integer> of(String paragraph, float width, Measure measure) {
        LineBreaks breaks = new LineBreaks(paragraph, width, measure);
        breaks.take(BreakIterator.getLineInstance(Locale.ROOT), 0, paragraph.length(), true);
        breaks.ends.add(paragraph.length());
        return breaks.ends;
    }

    private void take(BreakIterator pieces, int from, int to, boolean areWords) {
        pieces.setText(paragraph.substring(from, to));
        for (int start = from, end; (end = pieces.next()) != BreakIterator.DONE; start = from + end) {
            int visibleEnd = start
                    + paragraph.substring(start, from + end).stripTrailing().length();
            float visible = measure.of(start, visibleEnd);
            if (used > 0 && visible > 0 && used + visible > width * 1.00001f) {
                ends.add(start);
                used = 0;
            }
            if (areWords && visible > width * 1.00001f) {
                take(BreakIterator.getCharacterInstance(Locale.ROOT), start, from + end, false);
            } else {
                used += measure.of(start, from + end);
            }
        }
    }
}
