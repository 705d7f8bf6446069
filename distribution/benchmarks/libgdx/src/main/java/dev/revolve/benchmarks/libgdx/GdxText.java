package dev.revolve.benchmarks.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;

/** Lines of text: from a cache, or laid out anew with another number in each frame. */
final class GdxText implements Runnable {
    private final SpriteBatch batch = new SpriteBatch(8191);
    private final BitmapFont font = new BitmapFont();
    private final BitmapFontCache cache = font.newFontCache();
    private final StringBuilder label = new StringBuilder();
    private final String[] lines;
    private final boolean changing;
    private int moves;

    GdxText(String file, boolean changing) {
        this.changing = changing;
        lines = Gdx.files.absolute(file).readString().lines().toArray(String[]::new);
        for (int i = 0; i < lines.length; i++) {
            cache.addText(lines[i], left(i), top(i));
        }
    }

    private static int left(int line) {
        return 10 + line / 100 * 300;
    }

    private static int top(int line) {
        return 710 - line % 100 * 7;
    }

    @Override
    public void run() {
        moves++;
        batch.begin();
        for (int i = 0; changing && i < lines.length; i++) {
            label.setLength(0);
            font.draw(batch, label.append(lines[i]).append(100_000 + (moves * 401 + i) % 900_000), left(i), top(i));
        }
        if (!changing) {
            cache.draw(batch);
        }
        batch.end();
    }
}
