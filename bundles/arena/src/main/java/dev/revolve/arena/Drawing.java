package dev.revolve.arena;

import dev.revolve.api.arena.Sketch;
import dev.revolve.api.graphics.Canvas;
import java.util.ArrayList;
import java.util.List;

/** A bot's debug drawing of one step, mirrored back into the pitch's coordinates. */
final class Drawing implements Sketch {
    private static final float THICKNESS = 2;
    private static final float FARTHEST = 100_000;

    private final float forward;
    private final List<Shape> shapes = new ArrayList<>();

    private interface Shape {
        void paint(Canvas canvas);
    }

    Drawing(float forward) {
        this.forward = forward;
    }

    void clear() {
        shapes.clear();
    }

    @Override
    public void circle(float x, float y, float radius, int color) {
        if (admits(x, y, radius, 0) && radius > 0) {
            shapes.add(canvas -> canvas.ring(forward * x, y, radius, THICKNESS, color));
        }
    }

    @Override
    public void line(float x1, float y1, float x2, float y2, int color) {
        if (admits(x1, y1, x2, y2)) {
            shapes.add(canvas -> canvas.line(forward * x1, y1, forward * x2, y2, THICKNESS, color));
        }
    }

    @Override
    public void cross(float x, float y, float size, int color) {
        if (admits(x, y, size, 0)) {
            shapes.add(canvas -> {
                canvas.line(forward * x - size, y - size, forward * x + size, y + size, THICKNESS, color);
                canvas.line(forward * x - size, y + size, forward * x + size, y - size, THICKNESS, color);
            });
        }
    }

    /** NaN fails the comparison too. */
    private boolean admits(float first, float second, float third, float fourth) {
        return shapes.size() < MAX_SHAPES
                && Math.abs(first) + Math.abs(second) + Math.abs(third) + Math.abs(fourth) < FARTHEST;
    }

    /** A Java bot that draws from a thread of its own can leave holes in the list, which must not end the level. */
    void paint(Canvas canvas) {
        for (Object shape : shapes.toArray()) {
            if (shape instanceof Shape known) {
                known.paint(canvas);
            }
        }
    }
}
