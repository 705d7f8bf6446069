package dev.revolve.arena;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Assets;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.scene.Tick;
import java.util.Arrays;
import java.util.OptionalInt;

/** Draws the lobby and the match. */
final class ArenaView {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    private static final float CENTRE = WIDTH / 2f;
    private static final float PITCH_CENTRE_Y = 375;
    private static final float CARD_LEFT = 330;
    private static final float CARD_TOP = 190;
    private static final float CARD_WIDTH = 620;
    private static final float CARD_HEIGHT = 88;
    private static final float CARD_PITCH = 102;
    private static final float GOAL_DEPTH = 36;
    private static final int BACKGROUND = Color.rgb(0x111A26);
    private static final int CARD = Color.rgb(0x1A2133);
    private static final int CARD_SELECTED = Color.rgb(0x26314D);
    private static final int LINE = Color.rgb(0x2C3857);
    private static final int ACCENT = Color.rgb(0xFFB547);
    private static final int MUTED = Color.rgb(0x93A0BD);
    private static final int[] TEAMS = {0x4FD1C5, 0xF2668B};

    private final Font regular;
    private final Font bold;
    private final StringBuilder label = new StringBuilder();

    ArenaView(Assets assets) {
        regular = assets.regularFont();
        bold = assets.boldFont();
    }

    static OptionalInt rowAt(float x, float y) {
        int row = (int) Math.floor((y - CARD_TOP) / CARD_PITCH);
        boolean onCard = x >= CARD_LEFT && x < CARD_LEFT + CARD_WIDTH && (y - CARD_TOP) % CARD_PITCH < CARD_HEIGHT;
        return onCard && row >= 0 && row <= Lobby.START_ROW ? OptionalInt.of(row) : OptionalInt.empty();
    }

    void drawLobby(Canvas canvas, Lobby lobby) {
        canvas.clear(BACKGROUND);
        canvas.text(bold, "Pod arena", CENTRE, 70, 56, Color.WHITE, Align.CENTER);
        for (int side = 0; side < 2; side++) {
            drawCard(canvas, lobby, side, lobby.cards[side].name(), lobby.cards[side].detail(), Color.rgb(TEAMS[side]));
        }
        drawCard(
                canvas,
                lobby,
                2,
                lobby.pods == 0 ? "As suits both" : Integer.toString(lobby.pods),
                "Pods in a team",
                Color.WHITE);
        drawCard(canvas, lobby, Lobby.START_ROW, "Kick off", "The most goals win", ACCENT);
        canvas.text(regular, lobby.problem, CENTRE, 608, 20, ACCENT, Align.CENTER);
        hint(canvas, "↑ ↓ ← → or mouse to choose   ·   Enter to kick off   ·   Esc for the menu");
    }

    private void drawCard(Canvas canvas, Lobby lobby, int row, String title, String detail, int color) {
        float top = CARD_TOP + row * CARD_PITCH;
        boolean selected = lobby.row == row;
        canvas.roundRect(CARD_LEFT, top, CARD_WIDTH, CARD_HEIGHT, 14, selected ? CARD_SELECTED : CARD);
        if (selected) {
            canvas.box(CARD_LEFT, top, CARD_WIDTH, CARD_HEIGHT, 14, 2, ACCENT, 0);
        }
        if (row != Lobby.START_ROW) {
            canvas.text(bold, "‹", CARD_LEFT + 28, top + 18, 40, selected ? ACCENT : MUTED, Align.CENTER);
            canvas.text(bold, "›", CARD_LEFT + CARD_WIDTH - 28, top + 18, 40, selected ? ACCENT : MUTED, Align.CENTER);
        }
        canvas.clip(CARD_LEFT + 48, top, CARD_WIDTH - 96, CARD_HEIGHT);
        canvas.text(bold, title, CENTRE, top + 14, 28, color, Align.CENTER);
        canvas.text(regular, detail, CENTRE, top + 52, 17, MUTED, Align.CENTER);
        canvas.resetClip();
    }

    void drawMatch(Canvas canvas, Match match, Lobby lobby, Human human, boolean showDrawing, boolean paused) {
        canvas.clear(BACKGROUND);
        canvas.camera(0, HEIGHT / 2f - PITCH_CENTRE_Y, 1, 0);
        drawPitch(canvas);
        int humanSide = match.terms.ids().indexOf(Human.ID);
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < match.pitch.podCount; i++) {
                drawPod(canvas, match.pitch.pod(side, i), TEAMS[side], side == humanSide && i == human.steered());
            }
        }
        canvas.circle(match.pitch.ball.x, match.pitch.ball.y, Pitch.BALL_RADIUS + 5, Color.rgba(0xFFB547, 0.3f));
        canvas.circle(match.pitch.ball.x, match.pitch.ball.y, Pitch.BALL_RADIUS, Color.WHITE);
        for (Seat seat : match.seats) {
            if (showDrawing) {
                seat.drawing.paint(canvas);
            }
        }
        canvas.resetCamera();
        drawScore(canvas, match, lobby);
        drawNews(canvas, match, lobby, paused);
        hint(
                canvas,
                match.isOver()
                        ? "R for another match   ·   Esc to pick teams   ·   Enter to leave"
                        : humanSide >= 0
                                ? "Arrows to steer   ·   Space to shoot   ·   D for the bot's drawing   ·   P to pause   ·   Esc to stop"
                                : "D for the bots' drawing   ·   Hold F to hurry   ·   P to pause   ·   Esc to stop");
    }

    private static void drawPitch(Canvas canvas) {
        float left = -Pitch.WIDTH / 2;
        float top = -Pitch.HEIGHT / 2;
        canvas.roundRect(left - 4, top - 4, Pitch.WIDTH + 8, Pitch.HEIGHT + 8, 8, LINE);
        canvas.rect(left, top, Pitch.WIDTH, Pitch.HEIGHT, Color.rgb(0x172133));
        canvas.rect(-1, top, 2, Pitch.HEIGHT, LINE);
        canvas.ring(0, 0, 80, 2, LINE);
        for (int side = 0; side < 2; side++) {
            float back = side == 0 ? left - GOAL_DEPTH : -left;
            canvas.rect(back, -Pitch.GOAL_WIDTH / 2, GOAL_DEPTH, Pitch.GOAL_WIDTH, BACKGROUND);
            canvas.roundRect(
                    back, -Pitch.GOAL_WIDTH / 2, GOAL_DEPTH, Pitch.GOAL_WIDTH, 6, Color.rgba(TEAMS[side], 0.3f));
        }
    }

    private static void drawPod(Canvas canvas, Pitch.Body pod, int rgb, boolean steered) {
        if (steered) {
            canvas.ring(pod.x, pod.y, Pitch.POD_RADIUS + 8, 3, ACCENT);
        }
        canvas.circle(pod.x, pod.y, Pitch.POD_RADIUS, Color.rgba(rgb, pod.cooldown > 0 ? 0.55f : 1));
        canvas.circle(pod.x + 10 * pod.actionX, pod.y + 10 * pod.actionY, 6, BACKGROUND);
    }

    private void drawScore(Canvas canvas, Match match, Lobby lobby) {
        label.setLength(0);
        label.append(match.pitch.score[0]).append(" : ").append(match.pitch.score[1]);
        canvas.text(bold, label, CENTRE, 14, 44, Color.WHITE, Align.CENTER);
        canvas.text(bold, lobby.cards[0].name(), CENTRE - 120, 24, 28, Color.rgb(TEAMS[0]), Align.RIGHT);
        canvas.text(bold, lobby.cards[1].name(), CENTRE + 120, 24, 28, Color.rgb(TEAMS[1]), Align.LEFT);
        int seconds = Math.ceilDiv(match.terms.ticks() - match.pitch.tick, Tick.RATE);
        label.setLength(0);
        label.append(seconds / 60).append(seconds % 60 < 10 ? ":0" : ":").append(seconds % 60);
        canvas.text(regular, label, CENTRE, 70, 20, MUTED, Align.CENTER);
    }

    private void drawNews(Canvas canvas, Match match, Lobby lobby, boolean paused) {
        if (match.isOver()) {
            String forfeits = Arrays.stream(match.seats)
                    .filter(seat -> seat.forfeit != null)
                    .map(seat -> seat.id + " has forfeited: " + seat.forfeit)
                    .collect(joining("\n"));
            int winner = match.winner();
            banner(canvas, winner == Pitch.NOBODY ? "No winner" : lobby.cards[winner].name() + " won", forfeits);
        } else if (paused) {
            banner(canvas, "Paused", "");
        } else if (match.isWaiting()) {
            banner(
                    canvas,
                    "Waiting",
                    match.missing()
                            .map(id -> "Deploy the bot " + id + " to go on.")
                            .orElse(""));
        } else if (!match.goals.isEmpty() && match.pitch.tick - Math.abs(match.goals.getLast()) < Tick.RATE) {
            canvas.text(
                    bold, "Goal", CENTRE, 150, 56, Color.rgb(TEAMS[match.goals.getLast() > 0 ? 0 : 1]), Align.CENTER);
        }
    }

    private void banner(Canvas canvas, String headline, String detail) {
        canvas.rect(0, 300, WIDTH, 150, Color.rgba(0x10141F, 0.85f));
        canvas.text(bold, headline, CENTRE, detail.isEmpty() ? 342 : 318, 56, Color.WHITE, Align.CENTER);
        float size = Math.clamp(18 * (WIDTH - 40) / Math.max(1, regular.width(detail, 18)), 10, 18);
        canvas.text(regular, detail, CENTRE, 396, size, ACCENT, Align.CENTER);
    }

    private void hint(Canvas canvas, String text) {
        canvas.text(regular, text, CENTRE, 672, 18, MUTED, Align.CENTER);
    }
}
