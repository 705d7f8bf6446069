package dev.revolve.scenes.host;

import dev.revolve.spi.render.Picture;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.render.Resources;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one frame of a scene shows: what it drew with OpenGL itself, its own picture, and its widgets. */
final class Pictures {
    final Picture own;
    private final Supplier<Picture> blank;
    private @Nullable Picture backdrop;
    private @Nullable Picture widgets;

    Pictures(Renderer renderer, Resources owner) {
        blank = () -> renderer.createPicture(owner);
        own = blank.get();
    }

    Picture backdrop() {
        if (backdrop == null) {
            backdrop = blank.get();
        }
        return backdrop;
    }

    Picture widgets() {
        if (widgets == null) {
            widgets = blank.get();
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
