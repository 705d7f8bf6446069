package dev.revolve.api.arena;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A bot's debug drawing, in its own coordinates and with colours as {@code 0xAARRGGBB}. It works during {@link
 * Team#play}, on that thread, and shows until the next call.
 */
@ConsumerType
public interface Sketch {
    /** The shapes that count in one step; more are left out. */
    int MAX_SHAPES = 4096;

    void circle(float x, float y, float radius, int color);

    void line(float x1, float y1, float x2, float y2, int color);

    /** A cross whose arms reach {@code size} from its centre. */
    void cross(float x, float y, float size, int color);
}
