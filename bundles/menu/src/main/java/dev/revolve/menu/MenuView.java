package dev.revolve.menu;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Assets;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;

/** Draws the menu. Nothing in it moves by itself, so an idle menu is never drawn twice. */
final class MenuView {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final float LEFT = 560;
    private static final float TOP = 110;
    private static final float CARD_WIDTH = 620;
    private static final float CARD_HEIGHT = 88;
    private static final float PITCH = 102;
    private static final int BACKGROUND = Color.rgb(0x10141F);
    private static final int CARD = Color.rgb(0x1A2133);
    private static final int CARD_SELECTED = Color.rgb(0x26314D);
    private static final int ACCENT = Color.rgb(0xFFB547);
    private static final int MUTED = Color.rgb(0x93A0BD);
    private static final int[] ORBIT = {ACCENT, Color.rgb(0x4FD1C5), Color.rgb(0xF2668B)};

    private final Font regular;
    private final Font bold;

    MenuView(Assets assets) {
        regular = assets.regularFont();
        bold = assets.boldFont();
    }

    /** The row of the view at a point, or -1. */
    static int rowAt(float x, float y) {
        boolean onCard = x >= LEFT && x < LEFT + CARD_WIDTH && y >= TOP && (y - TOP) % PITCH < CARD_HEIGHT;
        return onCard ? (int) ((y - TOP) / PITCH) : -1;
    }

    void draw(Canvas canvas, MenuList list, String message) {
        canvas.clear(BACKGROUND);
        drawEmblem(canvas, 280, 270);
        canvas.text(bold, "Revolve", 280, 410, 64, Color.WHITE, Align.CENTER);
        canvas.text(regular, message, 280, 505, 24, ACCENT, Align.CENTER);
        for (int row = 0; row < list.rowsInView(); row++) {
            drawCard(canvas, list.inRow(row), TOP + row * PITCH, list.inRow(row).equals(list.selected()));
        }
        if (list.size() > MenuList.ROWS) {
            drawScrollBar(canvas, list);
        }
        canvas.text(regular, "↑ ↓ or mouse to choose   ·   Enter to play", WIDTH / 2f, 660, 18, MUTED, Align.CENTER);
    }

    private static void drawEmblem(Canvas canvas, float x, float y) {
        canvas.ring(x, y, 112, 4, CARD_SELECTED);
        canvas.circle(x, y, 62, CARD);
        canvas.box(x - 26, y - 26, 52, 52, 10, 0, Color.WHITE, (float) Math.PI / 4);
        for (int i = 0; i < ORBIT.length; i++) {
            double angle = 2 * Math.PI * i / ORBIT.length - 1;
            canvas.circle(x + 110 * (float) Math.cos(angle), y + 110 * (float) Math.sin(angle), 20, ORBIT[i]);
        }
    }

    private void drawCard(Canvas canvas, MenuList.Entry entry, float top, boolean selected) {
        canvas.roundRect(LEFT, top, CARD_WIDTH, CARD_HEIGHT, 14, selected ? CARD_SELECTED : CARD);
        if (selected) {
            canvas.box(LEFT, top, CARD_WIDTH, CARD_HEIGHT, 14, 2, ACCENT, 0);
        }
        canvas.text(regular, entry.badge(), LEFT + CARD_WIDTH - 24, top + 20, 18, ACCENT, Align.RIGHT);
        canvas.clip(LEFT, top, CARD_WIDTH - 36 - regular.width(entry.badge(), 18), CARD_HEIGHT);
        canvas.text(bold, entry.title(), LEFT + 28, top + 14, 28, Color.WHITE, Align.LEFT);
        canvas.clip(LEFT, top, CARD_WIDTH - 24, CARD_HEIGHT);
        canvas.text(regular, entry.detail(), LEFT + 28, top + 52, 17, MUTED, Align.LEFT);
        canvas.resetClip();
    }

    private static void drawScrollBar(Canvas canvas, MenuList list) {
        float track = (MenuList.ROWS - 1) * PITCH + CARD_HEIGHT;
        float thumb = Math.max(30, track * MenuList.ROWS / list.size());
        float offset = (track - thumb) * list.firstInView() / (list.size() - MenuList.ROWS);
        canvas.roundRect(LEFT + CARD_WIDTH + 16, TOP, 6, track, 3, CARD);
        canvas.roundRect(LEFT + CARD_WIDTH + 16, TOP + offset, 6, thumb, 3, MUTED);
    }
}
