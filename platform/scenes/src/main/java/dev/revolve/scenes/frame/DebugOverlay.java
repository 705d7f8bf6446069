package dev.revolve.scenes.frame;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.input.Key;
import dev.revolve.api.scene.Tick;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.scenes.lifecycle.SceneMemory;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.RenderStatus;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.window.Window;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

/** Measures frames, for the overlay that F3 toggles and for the flight recorder. For the main thread. */
final class DebugOverlay {
    static final Key KEY = Key.F3;

    private static final int SAMPLES = 160;
    private static final float GRAPH_HEIGHT = 64;
    private static final float GRAPH_MILLIS = 2000f / Tick.RATE;
    private static final float TEXT_SIZE = 14;
    private static final long TEXT_NANOS = Duration.ofMillis(250).toNanos();
    private static final double MIB = 1 << 20;

    private final Renderer renderer;
    private final Window window;
    private final Supplier<Map<String, Duration>> lastDeploy;
    private final Font font;
    private final Picture picture;
    private final float[] sceneMillis = new float[SAMPLES];
    private final float[] renderMillis = new float[SAMPLES];
    private final Consumer<Canvas> painter = this::paint;
    private final Map<SceneInstance, Long> allocated = new WeakHashMap<>();
    private int samples;
    private int samplesAtText;
    private long textTime;
    private String text = "";
    private boolean visible;

    @Name("dev.revolve.Frame")
    @Label("Frame")
    @Category("Revolve")
    @StackTrace(false)
    static final class FrameEvent extends Event {
        String scene = "";

        @Timespan
        long sceneTime;

        @Timespan
        long renderTime;

        static void emit(@Nullable SceneInstance run, long sceneNanos, long renderNanos) {
            FrameEvent event = new FrameEvent();
            event.scene = run == null ? "" : run.type().id();
            event.sceneTime = sceneNanos;
            event.renderTime = renderNanos;
            event.commit();
        }
    }

    DebugOverlay(Renderer renderer, Window window, Font font, Supplier<Map<String, Duration>> lastDeploy) {
        this.renderer = renderer;
        this.window = window;
        this.lastDeploy = lastDeploy;
        this.font = font;
        picture = renderer.createPicture();
    }

    void toggle() {
        visible = !visible;
        text = "";
    }

    void measured(@Nullable SceneInstance run, long sceneNanos, long renderNanos) {
        sceneMillis[Math.floorMod(samples, SAMPLES)] = sceneNanos / 1e6f;
        renderMillis[Math.floorMod(samples++, SAMPLES)] = renderNanos / 1e6f;
        // Loading an event class starts the recorder's machinery, which would delay the first frame.
        if (FlightRecorder.isInitialized()) {
            FrameEvent.emit(run, sceneNanos, renderNanos);
        }
    }

    void addTo(List<Picture> pictures, List<SceneInstance> runs) {
        if (visible) {
            long now = System.nanoTime();
            if (text.isEmpty() || now - textTime >= TEXT_NANOS) {
                text = describe(runs, (now - textTime) / 1e9);
                textTime = now;
                samplesAtText = samples;
            }

            picture.record(window.width() / window.scale(), window.height() / window.scale(), painter);
            pictures.add(picture);
        }
    }

    private String describe(List<SceneInstance> runs, double seconds) {
        RenderStatus render = renderer.status();
        Runtime jvm = Runtime.getRuntime();
        int last = Math.floorMod(samples - 1, SAMPLES);
        String rate =
                text.isEmpty() ? "" : String.format(Locale.ROOT, "%.0f fps, ", (samples - samplesAtText) / seconds);
        StringBuilder lines = new StringBuilder(String.format(
                Locale.ROOT,
                "%sscene %.2f ms, render %.2f ms\n%d draw calls, %d quads, %d models, heap %.0f MiB",
                rate,
                sceneMillis[last],
                renderMillis[last],
                render.drawCalls(),
                render.quads(),
                render.models(),
                (jvm.totalMemory() - jvm.freeMemory()) / MIB));
        for (SceneInstance run : runs) {
            SceneMemory memory = run.output().memory();
            long before = requireNonNullElse(allocated.put(run, memory.allocated()), memory.allocated());
            lines.append(String.format(
                    Locale.ROOT, "\n%s: assets %.1f MiB, ", run.type().id(), memory.textures() / MIB));
            lines.append(
                    memory.process() > 0
                            ? String.format(Locale.ROOT, "process %.0f MiB", memory.process() / MIB)
                            : String.format(
                                    Locale.ROOT,
                                    "allocates %.0f KiB/s",
                                    (memory.allocated() - before) / 1024.0 / seconds));
        }
        String steps = lastDeploy.get().entrySet().stream()
                .map(step -> step.getKey() + " " + step.getValue().toMillis())
                .collect(joining(", "));
        return lines + "\nlast deploy: " + (steps.isEmpty() ? "none" : steps + " ms");
    }

    private void paint(Canvas canvas) {
        float width = Math.max(2 * SAMPLES, font.width(text, TEXT_SIZE));
        float bottom = 20 + GRAPH_HEIGHT;
        float bar = width / SAMPLES;
        canvas.roundRect(
                10,
                10,
                width + 20,
                GRAPH_HEIGHT + 30 + text.lines().count() * font.lineHeight(TEXT_SIZE),
                8,
                Color.rgba(0x05070C, 0.88f));
        for (int i = 0; i < SAMPLES; i++) {
            int sample = Math.floorMod(samples + i, SAMPLES);
            float scene = Math.min(1, sceneMillis[sample] / GRAPH_MILLIS) * GRAPH_HEIGHT;
            float both = Math.min(1, (sceneMillis[sample] + renderMillis[sample]) / GRAPH_MILLIS) * GRAPH_HEIGHT;
            canvas.rect(20 + i * bar, bottom - both, bar, both - scene, Color.rgb(0x5B9BFF));
            canvas.rect(20 + i * bar, bottom - scene, bar, scene, Color.rgb(0x4FD1C5));
        }
        // The line is one step of game time.
        canvas.rect(20, bottom - GRAPH_HEIGHT / 2, width, 1, Color.rgba(0xFFB547, 0.7f));
        canvas.text(text, 20, bottom + 8, TEXT_SIZE, Color.rgb(0xE8EDF9));
    }
}
