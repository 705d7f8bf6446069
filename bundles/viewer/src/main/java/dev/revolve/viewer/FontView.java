package dev.revolve.viewer;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;

/** A specimen of a font. */
record FontView(Font font) implements Scene {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz 0123456789 .,:;!?&@%";
    private static final String SENTENCE = "Five quacking wizards jinx the bold gym pavilion";
    private static final float MARGIN = 32;

    @Override
    public void draw(Canvas canvas, Frame frame) {
        float width = canvas.width() - 2 * MARGIN;
        canvas.paragraph(font, ALPHABET, MARGIN, MARGIN, width, 40, Color.WHITE, Align.LEFT);
        float y = 2 * MARGIN + font.height(ALPHABET, 40, width);
        for (float size = 12; y < canvas.height(); size *= 1.4f) {
            canvas.text(font, SENTENCE, MARGIN, y, size, Color.WHITE, Align.LEFT);
            y += font.lineHeight(size) + 6;
        }
    }
}
