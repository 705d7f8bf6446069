package dev.revolve.render;

import static dev.revolve.render.Rig.MIB;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.render.drawlist.CanvasRecorder;
import dev.revolve.spi.media.Typeface;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The main thread's work on text is bounded, whatever a scene draws. */
class TextLimitsTest {
    private final Rig rig = new Rig(64 * MIB);
    private final Rig.Scene scene = rig.scene();

    private static String distinct(int count) {
        return IntStream.range(0x4E00, 0x4E00 + count)
                .mapToObj(Character::toString)
                .collect(joining());
    }

    private static void onAnotherThread(Runnable task) {
        CompletableFuture.runAsync(task).join();
    }

    @Test
    void textIsShapedByTheThreadThatDrawsIt() {
        onAnotherThread(() -> scene.draw(canvas ->
                canvas.paragraph(scene.assets.regularFont(), "אב two ".repeat(999), 0, 0, 300, 10, -1, Align.LEFT)));
        rig.present(scene);
        assertThat(rig.status().quads()).isGreaterThan(1000);
        assertThat(rig.font.shapedOn).isNotEmpty().doesNotContain(Thread.currentThread());
    }

    @Test
    @Timeout(60)
    void theMainThreadMeasuresWhileASceneIsStuckInShaping() {
        Thread main = Thread.currentThread();
        Semaphore inside = new Semaphore(0);
        CompletableFuture<Boolean> free = new CompletableFuture<>();
        rig.font.whileShaping = () -> {
            if (!Thread.currentThread().equals(main)) {
                inside.release();
                free.join();
            }
        };
        Font font = scene.assets.regularFont();
        CompletableFuture<Float> stuck = CompletableFuture.supplyAsync(() -> font.width("ab", 10));
        inside.acquireUninterruptibly();
        assertThat(font.width("abc", 10)).isEqualTo(15);
        free.complete(true);
        assertThat(stuck.join()).isEqualTo(10);
    }

    @Test
    @Timeout(60)
    void theMainThreadDoesNotWaitForTheSystemsFontsButUsesThemLater() {
        BlockFont exotic = new BlockFont(0xE000, 0xE000);
        CompletableFuture<Optional<Typeface>> search = new CompletableFuture<>();
        rig.systemFonts = _ -> search.join();
        Consumer<Canvas> notice = canvas -> canvas.text("\uE000", 0, 0, 10, -1);
        scene.draw(notice);
        rig.present(scene);
        assertThat(rig.font.rasterized).as("the mark for a missing character").hasValue(1);
        search.complete(Optional.of(exotic));
        while (exotic.rasterized.get() == 0 && !Thread.currentThread().isInterrupted()) {
            scene.draw(notice);
            rig.present(scene);
        }
        assertThat(exotic.rasterized).hasValue(1);
    }

    @Test
    void manyNewGlyphsComeOverSeveralFramesAndAScreenshotHasAll() {
        Consumer<Canvas> page =
                canvas -> canvas.paragraph(scene.assets.regularFont(), distinct(6000), 0, 0, 1200, 8, -1, Align.LEFT);
        scene.draw(page);
        rig.present(scene);
        assertThat(rig.font.rasterized.get()).isBetween(1500, 2100);
        for (int frame = 0; frame < 9; frame++) {
            rig.present(scene);
        }
        assertThat(rig.status().quads()).isEqualTo(6000);
        assertThat(rig.backend.device.frames)
                .as("and then the picture is still")
                .isEqualTo(3);

        Rig fresh = new Rig(64 * MIB);
        Rig.Scene other = fresh.scene();
        RenderTarget target = other.target(1280);
        target.draw(page);
        fresh.capture(other);
        assertThat(fresh.status().quads()).isEqualTo(6000);
    }

    @Test
    void aSlowFontIsBoundedByTheClock() {
        rig.font.whileRasterizing = () -> rig.nanos += Duration.ofMillis(30).toNanos();
        scene.draw(canvas -> canvas.text(distinct(50), 0, 0, 10, -1));
        rig.present(scene);
        assertThat(rig.font.rasterized).hasValue(4);
    }

    @Test
    void aZoomNeverFillsMemory() {
        for (int frame = 0; frame < 1100; frame++) {
            float size = 100 + frame / 4f;
            scene.draw(canvas -> canvas.text("ZOOM", 0, 0, size, -1));
            rig.present(scene);
            assertThat(rig.backend.device.usedBytes())
                    .as("one page, of 200 MiB of glyphs in all")
                    .isLessThan(70 * MIB);
        }
        assertThat(scene.failures).isEmpty();
    }

    @Test
    void moreGlyphsThanCanBeKeptEndTheirScene() {
        Rig.Scene menu = rig.scene();
        menu.draw(canvas -> canvas.text("Menu", 0, 0, 20, -1));
        scene.draw(canvas -> {
            for (int size = 100; size < 380; size++) {
                canvas.text("A", 0, 0, size, -1);
            }
        });
        for (int frame = 0; frame < 70; frame++) {
            rig.present(scene, menu);
        }
        assertThat(scene.failures).singleElement().asString().contains("2097152 pixels");
        assertThat(menu.failures).isEmpty();
        assertThat(rig.status().quads()).isEqualTo(4);
        assertThat(rig.backend.device.usedBytes()).isLessThan(MIB);
    }

    @Test
    void textThatCoversTheScreenOverAndOverEndsItsSceneBeforeItIsDrawn() {
        scene.draw(canvas -> {
            for (int i = 0; i < 100; i++) {
                canvas.text("W", 0, -4000, 5000, -1);
            }
        });
        rig.present(scene);
        assertThat(scene.failures).singleElement().asString().contains("64 times over");
        assertThat(rig.status().quads()).isZero();
    }

    @Test
    void textsThatAreUsedAgainAreThoseThatWouldBeLaidOutAnew() {
        Random random = new Random(3);
        String[] lines = new String[30];
        Arrays.fill(lines, "the same old line");
        CanvasRecorder reused = (CanvasRecorder) scene.picture;
        Consumer<Canvas> page = canvas -> {
            for (int i = 0; i < lines.length; i++) {
                canvas.text(lines[i], 0, 10 * i, 8, -1);
            }
        };
        for (int round = 0; round < 300; round++) {
            lines[random.nextInt(lines.length)] =
                    Character.toString('a' + random.nextInt(26)).repeat(random.nextInt(40));
            CanvasRecorder fresh = (CanvasRecorder) rig.renderer.createPicture();
            reused.record(1280, 720, page);
            fresh.record(1280, 720, page);
            assertThat(codesOf(reused)).isEqualTo(codesOf(fresh));
        }
    }

    private static int[] codesOf(CanvasRecorder recorder) {
        return Arrays.copyOf(recorder.drawList().glyphs.codes, recorder.drawList().glyphs.count);
    }
}
