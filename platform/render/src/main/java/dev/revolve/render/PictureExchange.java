package dev.revolve.render;

import dev.revolve.api.graphics.Canvas;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Three pictures: one being drawn, one ready and one on the screen, so that neither thread waits. */
final class PictureExchange {
    private final Object exchange = new Object();
    private Recorder drawing;
    private Recorder ready;
    private Recorder shown;
    private boolean fresh;

    PictureExchange(Store store, @Nullable Target target) {
        drawing = new Recorder(store, target);
        ready = new Recorder(store, target);
        shown = new Recorder(store, target);
    }

    synchronized void record(float width, float height, Consumer<Canvas> painter) {
        drawing.record(width, height, painter);
        synchronized (exchange) {
            Recorder finished = drawing;
            drawing = ready;
            ready = finished;
            fresh = true;
        }
    }

    /** For the main thread. */
    Script latest() {
        synchronized (exchange) {
            if (fresh) {
                Recorder finished = ready;
                ready = shown;
                shown = finished;
                fresh = false;
            }
            return shown.script();
        }
    }
}
