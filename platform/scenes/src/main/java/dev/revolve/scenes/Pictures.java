package dev.revolve.scenes;

import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.Renderer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one frame of a scene shows: what it drew with OpenGL itself, its own picture, and its widgets. */
final class Pictures {
    final Picture own;
    private final Renderer renderer;
    private @Nullable Picture backdrop;
    private @Nullable Picture widgets;

    Pictures(Renderer renderer) {
        this.renderer = renderer;
        own = renderer.createPicture();
    }

    Picture backdrop() {
        if (backdrop == null) {
            backdrop = renderer.createPicture();
        }
        return backdrop;
    }

    Picture widgets() {
        if (widgets == null) {
            widgets = renderer.createPicture();
        }
        return widgets;
    }

    boolean opaque() {
        return backdrop != null || own.opaque();
    }

    void addTo(List<Picture> all) {
        if (backdrop != null) {
            all.add(backdrop);
        }
        all.add(own);
        if (widgets != null) {
            all.add(widgets);
        }
    }
}
