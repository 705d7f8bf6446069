package dev.revolve.benchmarks.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Draws a field of sprites with the largest SpriteBatch.  */
final class GdxSprites implements Runnable {
    private static final int SIZE = 32;
    private static final int LARGEST_BATCH = 8191;

    private final boolean rotated;
    private final float[] x;
    private final float[] y;
    private final float[] degrees;
    private final TextureRegion[] regions = new TextureRegion[4];
    private final SpriteBatch sprites = new SpriteBatch(LARGEST_BATCH);

    GdxSprites(Path folder, int count, boolean rotated) {
        this.rotated = rotated;
        x = new float[count];
        y = new float[count];
        degrees = new float[count];
        ByteBuffer field = ByteBuffer.wrap(
                        Gdx.files.absolute(folder + "/field.bin").readBytes())
                .order(ByteOrder.nativeOrder());
        for (int i = 0; i < count; i++) {
            x[i] = field.getFloat();
            y[i] = field.getFloat();
            degrees[i] = (float) Math.toDegrees(field.getFloat());
        }
        Texture sheet =
                new Texture(Gdx.files.absolute(folder.resolve("sheet.png").toString()));
        sheet.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        for (int i = 0; i < regions.length; i++) {
            regions[i] = new TextureRegion(sheet, i * SIZE, 0, SIZE, SIZE);
            regions[i].flip(false, true);
        }
        sprites.getProjectionMatrix().setToOrtho(0, 1280, 720, 0, 0, 1);
    }

    @Override
    public void run() {
        sprites.begin();
        if (rotated) {
            for (int i = 0; i < x.length; i++) {
                sprites.draw(regions[i & 3], x[i], y[i], SIZE / 2f, SIZE / 2f, SIZE, SIZE, 1, 1, degrees[i]);
            }
        } else {
            for (int i = 0; i < x.length; i++) {
                sprites.draw(regions[i & 3], x[i], y[i], SIZE, SIZE);
            }
        }
        sprites.end();
    }
}
