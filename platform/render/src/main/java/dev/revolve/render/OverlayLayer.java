package dev.revolve.render;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Layer;
import dev.revolve.render.drawlist.TripleBuffer;
import dev.revolve.spi.window.Window;
import java.util.function.Consumer;

/** A picture over the scenes, in the window's points. */
record OverlayLayer(Window window, TripleBuffer pictures, Consumer<OverlayLayer> onClose) implements Layer {
    @Override
    public void draw(Consumer<Canvas> painter) {
        pictures.record(window.width() / window.scale(), window.height() / window.scale(), painter);
    }

    @Override
    public void close() {
        onClose.accept(this);
    }
}
