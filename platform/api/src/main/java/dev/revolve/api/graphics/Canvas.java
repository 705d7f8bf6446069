package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Records one picture. Later calls cover earlier ones. Every picture starts with {@link Blend#ALPHA}, no clip and no
 * camera. A canvas is valid only during the call that hands it over.
 */
@ProviderType
public interface Canvas {
    /** The width of the view: the scene's virtual resolution, or else the window's size in points. */
    float width();

    /** The height of the view. */
    float height();

    /**
     * Starts over with the whole window in one colour, whose alpha is ignored. A pushed scene that never clears is
     * drawn over the scene beneath it.
     */
    void clear(int color);

    /** Draws an image at its own size, with its top left corner at x, y. */
    default void sprite(Image image, float x, float y) {
        sprite(image, x, y, image.width(), image.height(), Color.WHITE, 0);
    }

    /** Draws an image stretched over a rectangle. A negative width or height mirrors it. */
    default void sprite(Image image, float x, float y, float width, float height) {
        sprite(image, x, y, width, height, Color.WHITE, 0);
    }

    /** Draws an image multiplied by a tint and turned about its centre. */
    void sprite(Image image, float x, float y, float width, float height, int tint, float rotation);

    /** Fills a rectangle. */
    default void rect(float x, float y, float width, float height, int color) {
        box(x, y, width, height, 0, 0, color, 0);
    }

    /** Fills a rectangle with round corners. */
    default void roundRect(float x, float y, float width, float height, float radius, int color) {
        box(x, y, width, height, radius, 0, color, 0);
    }

    /** Fills a circle around x, y. */
    default void circle(float x, float y, float radius, int color) {
        ring(x, y, radius, 0, color);
    }

    /** Outlines a circle, inwards from its radius. */
    default void ring(float x, float y, float radius, float thickness, int color) {
        box(x - radius, y - radius, 2 * radius, 2 * radius, radius, thickness, color, 0);
    }

    /** Draws a line that ends square at its two points. */
    default void line(float x1, float y1, float x2, float y2, float thickness, int color) {
        float dx = x2 - x1;
        float dy = y2 - y1;
        float length = (float) Math.sqrt(dx * dx + dy * dy);
        float angle = (float) Math.atan2(dy, dx);
        box((x1 + x2 - length) / 2, (y1 + y2 - thickness) / 2, length, thickness, 0, 0, color, angle);
    }

    /**
     * Draws the shape that all others are made of: a rectangle with round corners, turned about its centre.
     *
     * @param outline how far the outline reaches inwards, or 0 to fill the shape
     */
    void box(float x, float y, float width, float height, float radius, float outline, int color, float rotation);

    /** Draws text in the platform's font, with the top left corner of its first line at x, y. */
    void text(CharSequence text, float x, float y, float size, int color);

    /**
     * Draws text. A line feed starts a new line.
     *
     * @param y the top of the first line
     * @param size the height of the font's em square
     * @param align which point of each line lies at x
     */
    void text(Font font, CharSequence text, float x, float y, float size, int color, Align align);

    /** Draws text that is wrapped to a width and aligned within it, with the top left corner of its box at x, y. */
    void paragraph(Font font, CharSequence text, float x, float y, float width, float size, int color, Align align);

    /** Sets how later drawing mixes with what is there. */
    void blend(Blend blend);

    /** Limits later drawing to a rectangle of the view, which the camera does not move. */
    void clip(float x, float y, float width, float height);

    /** Lifts the clip. */
    void resetClip();

    /** Shows later drawing through a camera that has the world's point x, y at the centre of the view. */
    void camera(float x, float y, float zoom, float rotation);

    /** Goes back to the view's own coordinates, as for a score or a menu. */
    default void resetCamera() {
        camera(width() / 2, height() / 2, 1, 0);
    }

    /** Draws later sprites, shapes and text through a shader. */
    void shader(Shader shader, float... values);

    /** Goes back to plain drawing. */
    void resetShader();

    /**
     * Begins a 3D picture that fills the clip, over what has been drawn and under all later sprites, shapes and text. It
     * takes models until the next one begins.
     */
    Space space(Camera camera);
}
