package dev.revolve.benchmarks.libgdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Draws a field of sprites with the largest SpriteBatch. Each line of input is answered with its counters. */
public final class GdxSprites extends ApplicationAdapter {
    private static final int SIZE = 32;
    private static final int LARGEST_BATCH = 8191;

    private final Path folder;
    private final boolean rotated;
    private final float[] x;
    private final float[] y;
    private final float[] degrees;
    private final TextureRegion[] regions = new TextureRegion[4];
    private final AtomicLong frames = new AtomicLong();
    private @Nullable SpriteBatch batch;

    private GdxSprites(Path folder, int count, boolean rotated) throws IOException {
        this.folder = folder;
        this.rotated = rotated;
        x = new float[count];
        y = new float[count];
        degrees = new float[count];
        ByteBuffer field =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("field.bin"))).order(ByteOrder.nativeOrder());
        for (int i = 0; i < count; i++) {
            x[i] = field.getFloat();
            y[i] = field.getFloat();
            degrees[i] = (float) Math.toDegrees(field.getFloat());
        }
    }

    /** The arguments are the field's folder, the number of sprites, and whether they are rotated. */
    public static void main(String[] arguments) throws IOException {
        GdxSprites sprites = new GdxSprites(
                Path.of(arguments[0]), Integer.parseInt(arguments[1]), Boolean.parseBoolean(arguments[2]));
        Thread main = Thread.currentThread();
        Thread.ofPlatform()
                .daemon()
                .start(() -> new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(_ -> {
                            long allocated = ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
                                    .getThreadAllocatedBytes(main.threadId());
                            System.out.println("counters " + sprites.frames.get() + " " + allocated);
                        }));
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setFullscreenMode(Lwjgl3ApplicationConfiguration.getDisplayMode());
        config.useVsync(false);
        config.setForegroundFPS(0);
        config.setBackBufferConfig(8, 8, 8, 0, 0, 0, 0);
        config.disableAudio(true);

        new Lwjgl3Application(sprites, config);
    }

    @Override
    public void create() {
        Texture sheet =
                new Texture(Gdx.files.absolute(folder.resolve("sheet.png").toString()));
        sheet.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        for (int i = 0; i < regions.length; i++) {
            regions[i] = new TextureRegion(sheet, i * SIZE, 0, SIZE, SIZE);
            regions[i].flip(false, true);
        }
        batch = new SpriteBatch(LARGEST_BATCH);
        batch.getProjectionMatrix().setToOrtho(0, 1280, 720, 0, 0, 1);
    }

    @Override
    public void render() {
        SpriteBatch sprites = requireNonNull(batch);
        ScreenUtils.clear(0x20 / 255f, 0x30 / 255f, 0x40 / 255f, 1);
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
        frames.lazySet(frames.getPlain() + 1);
    }
}
