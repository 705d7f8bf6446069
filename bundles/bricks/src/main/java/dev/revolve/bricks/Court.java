package dev.revolve.bricks;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The rules: a paddle, a ball and a wall of bricks. Clear the wall before three balls are lost. */
final class Court {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final float LEFT = 100;
    static final float RIGHT = WIDTH - LEFT;
    static final float TOP = 70;
    static final int COLUMNS = 12;
    static final int ROWS = 5;
    static final float BRICK_WIDTH = (RIGHT - LEFT) / COLUMNS;
    static final float BRICK_HEIGHT = 36;
    static final float WALL_TOP = 140;
    static final float PADDLE_WIDTH = 150;
    static final float PADDLE_TOP = 660;
    static final float BALL_RADIUS = 10;

    private static final float PADDLE_SPEED = 820;
    private static final float SERVE_SPEED = 480;
    private static final float SPEED_PER_BRICK = 5;
    private static final float STEEPEST_BOUNCE = 1.05f;
    private static final int POINTS_PER_LIFE = 250;

    /** The ball moves less than its radius in each, so it never passes through anything. */
    private static final int SUBSTEPS = 3;

    record Saved(float paddle, float x, float y, float dx, float dy, boolean[] broken, int lives, int score) {}

    float paddle = WIDTH / 2f;
    float x = paddle;
    float y = PADDLE_TOP - BALL_RADIUS;
    int lives = 3;
    int score;
    int bounces;

    private float dx;
    private float dy;
    private boolean[] broken = new boolean[COLUMNS * ROWS];
    private int standing = broken.length;

    boolean won() {
        return standing == 0;
    }

    boolean over() {
        return won() || lives == 0;
    }

    boolean waitingForServe() {
        return dx == 0 && dy == 0;
    }

    boolean stands(int column, int row) {
        return !broken[row * COLUMNS + column];
    }

    void movePaddleTo(float centre) {
        paddle = Math.clamp(centre, LEFT + PADDLE_WIDTH / 2, RIGHT - PADDLE_WIDTH / 2);
    }

    void serve() {
        if (waitingForServe()) {
            aim(0.35f);
        }
    }

    void step(float direction, float seconds) {
        movePaddleTo(paddle + direction * PADDLE_SPEED * seconds);
        for (int i = 0; i < SUBSTEPS && !waitingForServe() && !over(); i++) {
            fly(seconds / SUBSTEPS);
        }
        if (waitingForServe()) {
            x = paddle;
            y = PADDLE_TOP - BALL_RADIUS;
        }
    }

    private void fly(float seconds) {
        x += dx * seconds;
        float front = x + Math.copySign(BALL_RADIUS, dx);
        if (front < LEFT || front > RIGHT || breakBrickAt(front, y)) {
            dx = -dx;
            bounces++;
        }
        y += dy * seconds;
        front = y + Math.copySign(BALL_RADIUS, dy);
        float offCentre = (x - paddle) / (PADDLE_WIDTH / 2 + BALL_RADIUS);
        if (front < TOP || breakBrickAt(x, front)) {
            dy = -dy;
            bounces++;
        } else if (dy > 0 && front >= PADDLE_TOP && y < PADDLE_TOP + BALL_RADIUS && Math.abs(offCentre) <= 1) {
            aim(offCentre * STEEPEST_BOUNCE);
            bounces++;
        } else if (y > HEIGHT + BALL_RADIUS) {
            lives--;
            dx = 0;
            dy = 0;
        }
    }

    private void aim(float angleFromUp) {
        float speed = SERVE_SPEED + SPEED_PER_BRICK * (broken.length - standing);
        dx = speed * (float) Math.sin(angleFromUp);
        dy = -speed * (float) Math.cos(angleFromUp);
    }

    private boolean breakBrickAt(float pointX, float pointY) {
        int column = (int) Math.floor((pointX - LEFT) / BRICK_WIDTH);
        int row = (int) Math.floor((pointY - WALL_TOP) / BRICK_HEIGHT);
        if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || !stands(column, row)) {
            return false;
        }
        broken[row * COLUMNS + column] = true;
        standing--;
        score += 10 * (ROWS - row) + (won() ? lives * POINTS_PER_LIFE : 0);
        return true;
    }

    Saved save() {
        return new Saved(paddle, x, y, dx, dy, broken, lives, score);
    }

    void restore(Saved saved) {
        paddle = saved.paddle();
        x = saved.x();
        y = saved.y();
        dx = saved.dx();
        dy = saved.dy();
        lives = saved.lives();
        score = saved.score();
        broken = Arrays.copyOf(saved.broken(), broken.length);
        standing =
                (int) IntStream.range(0, broken.length).filter(i -> !broken[i]).count();
    }
}
