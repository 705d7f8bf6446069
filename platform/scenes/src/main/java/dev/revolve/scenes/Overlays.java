package dev.revolve.scenes;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.graphics.Align;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Font;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.window.Window;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What the platform itself draws: the fade, the notice of a fault, and the screen for no scene. Main thread. */
final class Overlays {
    private static final long NOTICE_NANOS = Duration.ofSeconds(10).toNanos();
    private static final int MAX_NOTICE_CHARS = 2000;
    private static final int MAX_NOTICE_LINES = 12;

    /** Text is in points, but shrinks in a window lower than the first, and grows in one higher than the second. */
    private static final float LOWEST_VIEW = 400;

    private static final float HIGHEST_VIEW = 720;

    final DebugOverlay debug;

    private final Window window;
    private final Resources assets;
    private final Picture curtain;
    private final Picture notice;
    private final Picture emptyScreen;
    private final Consumer<Canvas> curtainPainter = this::paintCurtain;
    private float darkness;
    private float targetDarkness;
    private float darknessPerNano;
    private CompletableFuture<Boolean> faded = CompletableFuture.completedFuture(true);
    private String noticeText = "";
    private String problemText = "";
    private long noticeLeft;
    private String emptyText = "";
    private float paintedWidth;
    private float paintedHeight;

    Overlays(Services services) {
        window = services.window();
        assets = services.renderer().createResources(services.context().getBundle(), () -> {});
        debug = new DebugOverlay(services, assets.regularFont());
        curtain = services.renderer().createPicture();
        notice = services.renderer().createPicture();
        emptyScreen = services.renderer().createPicture();
    }

    CompletableFuture<Boolean> fadeTo(float target, float seconds) {
        faded.complete(true);
        targetDarkness = target;
        if (seconds == 0 || darkness == target) {
            darkness = target;
        } else {
            darknessPerNano = 1 / (seconds * 1e9f);
            faded = new CompletableFuture<>();
        }
        return faded;
    }

    CompletableFuture<Boolean> faded() {
        return faded;
    }

    boolean fading() {
        return darkness != targetDarkness;
    }

    void setNotice(String text) {
        noticeText = text;
        noticeLeft = text.isEmpty() ? 0 : NOTICE_NANOS;
        paintedWidth = 0;
    }

    /** As a notice, but it stays, and comes first. */
    void setProblem(String text) {
        problemText = text;
        paintedWidth = 0;
    }

    void setEmptyText(String text) {
        emptyText = text;
        paintedWidth = 0;
    }

    void advance(long nanos) {
        float change = darknessPerNano * nanos * 1.0001f;
        darkness = Math.clamp(targetDarkness, darkness - change, darkness + change);
        noticeLeft = Math.max(0, noticeLeft - nanos);
    }

    /** Called once the frame is on the screen. */
    void presented() {
        if (!fading()) {
            faded.complete(true);
        }
    }

    /** Adds them to the scenes' pictures. */
    void addTo(List<Picture> pictures) {
        float height = Math.clamp(window.height() / window.scale(), LOWEST_VIEW, HIGHEST_VIEW);
        float width = height * window.width() / window.height();
        if (width != paintedWidth || height != paintedHeight) {
            paintedWidth = width;
            paintedHeight = height;
            notice.record(width, height, this::paintNotice);
            emptyScreen.record(width, height, this::paintEmptyScreen);
        }
        if (pictures.isEmpty()) {
            pictures.add(emptyScreen);
        }
        if (darkness > 0) {
            curtain.record(window.width(), window.height(), curtainPainter);
            pictures.add(curtain);
        }
        if (noticeLeft > 0 || !problemText.isEmpty()) {
            pictures.add(notice);
        }
    }

    private void paintCurtain(Canvas canvas) {
        canvas.rect(0, 0, canvas.width(), canvas.height(), Color.rgba(0, darkness));
    }

    private void paintNotice(Canvas canvas) {
        float size = 19;
        Font font = assets.regularFont();
        String whole = problemText.isEmpty() ? noticeText : problemText;
        List<String> lines = wrap(
                        whole.substring(0, Math.min(whole.length(), MAX_NOTICE_CHARS)),
                        font,
                        size,
                        canvas.width() - 100)
                .lines()
                // A compiler's pointer lines up only in a fixed-width font.
                .filter(line -> !line.matches("[\\s|~^]*"))
                .toList();
        String text = lines.stream().limit(MAX_NOTICE_LINES).collect(joining("\n"))
                + (lines.size() > MAX_NOTICE_LINES ? "\n…" : "");
        float height = text.lines().count() * font.lineHeight(size) + 32;
        float top = canvas.height() - height - 24;
        canvas.roundRect(24, top, canvas.width() - 48, height, 10, Color.rgb(0x3A1418));
        canvas.box(24, top, canvas.width() - 48, height, 10, 2, Color.rgb(0xE5646E), 0);
        canvas.text(text, 48, top + 16, size, Color.rgb(0xFFE4E4));
    }

    private void paintEmptyScreen(Canvas canvas) {
        float centre = canvas.width() / 2;
        Font font = assets.regularFont();
        canvas.clear(Color.rgb(0x10141F));
        canvas.text(
                assets.boldFont(),
                "No scene to show",
                centre,
                canvas.height() / 2 - 150,
                48,
                Color.WHITE,
                Align.CENTER);
        String text = wrap(emptyText, font, 22, canvas.width() - 120);
        canvas.text(font, text, centre, canvas.height() / 2 - 60, 22, Color.rgb(0xA9B4CC), Align.CENTER);
    }

    private static String wrap(String text, Font font, float size, float width) {
        StringBuilder wrapped = new StringBuilder();
        int lineStart = 0;
        for (String word : text.splitWithDelimiters("[ \n/]", 0)) {
            if (!word.isBlank() && font.width(wrapped.substring(lineStart) + word, size) > width) {
                wrapped.append('\n');
            }
            lineStart = wrapped.append(word).lastIndexOf("\n") + 1;
        }
        return wrapped.toString();
    }

    void close() {
        faded.complete(true);
        assets.close();
    }
}
