package dev.revolve.viewer;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;

/** An image over a chequerboard, which shows its alpha: enlarged by a whole factor, or shrunk to fit. */
record ImageView(Image image) implements Scene {
    private static final float SQUARE = 16;

    @Override
    public void draw(Canvas canvas, Frame frame) {
        float fit = Math.min(canvas.width() / image.width(), canvas.height() / image.height());
        float scale = fit < 1 ? fit : (float) Math.floor(fit);
        float width = image.width() * scale;
        float height = image.height() * scale;
        float left = (float) Math.floor((canvas.width() - width) / 2);
        float top = (float) Math.floor((canvas.height() - height) / 2);
        canvas.clip(left, top, width, height);
        for (int row = 0; row * SQUARE < height; row++) {
            for (int column = 0; column * SQUARE < width; column++) {
                canvas.rect(
                        left + column * SQUARE,
                        top + row * SQUARE,
                        SQUARE,
                        SQUARE,
                        Color.rgb((row + column) % 2 == 0 ? 0xC8C8C8 : 0x969696));
            }
        }
        canvas.sprite(image, left, top, width, height);
    }
}
