package dev.revolve.render;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Layer;
import dev.revolve.spi.window.Window;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A layer's three pictures: one being drawn, one ready and one on the screen, so that neither thread waits. */
final class OverlayLayer implements Layer {
    private final Window window;
    private final Consumer<OverlayLayer> onClose;
    private final Object exchange = new Object();
    private Recorder drawing;
    private Recorder ready;
    private Recorder shown;
    private boolean fresh;

    OverlayLayer(Window window, Supplier<Recorder> recorders, Consumer<OverlayLayer> onClose) {
        this.window = window;
        this.onClose = onClose;
        drawing = recorders.get();
        ready = recorders.get();
        shown = recorders.get();
    }

    @Override
    public synchronized void draw(Consumer<Canvas> painter) {
        drawing.record(window.width() / window.scale(), window.height() / window.scale(), painter);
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

    @Override
    public void close() {
        onClose.accept(this);
    }
}
