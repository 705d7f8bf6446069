package dev.revolve.scenes.host;

import dev.revolve.api.display.DisplayException;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.ContextListener;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.scene.DirectFrame;
import dev.revolve.api.scene.DirectScene;
import dev.revolve.scenes.catalog.SceneType;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.render.DirectSurface;
import dev.revolve.spi.render.Picture;
import dev.revolve.spi.stage.AdaptedScene;
import dev.revolve.spi.stage.SceneFailure;
import org.jspecify.annotations.Nullable;

/** Has a direct scene draw on the main thread, and tells it of each new context. Called on the scene's thread. */
final class DirectDrawing {
    private final DirectScene scene;
    private final Graphics graphics;
    private final DirectSurface surface;
    private final CrashMarks.@Nullable Mark mark;
    private int context;
    private int width = 1;
    private int height = 1;
    private double time;

    /** @param onRestored has {@link #repeat} called, since a scene beneath another draws no frames */
    DirectDrawing(
            DirectScene scene,
            SceneType type,
            Graphics graphics,
            CrashMarks marks,
            SceneScope scope,
            Runnable onRestored) {
        this.scene = scene;
        this.graphics = graphics;
        try {
            surface = graphics.renderer().createDirectSurface();
        } catch (DisplayException e) {
            throw new SceneFailure("it draws with OpenGL, and " + e.getMessage(), "'display' lists what there is.");
        }
        scope.ownWhileShown(surface);
        // An adapter marks its own calls.
        mark = scene instanceof AdaptedScene
                ? null
                : scope.own(marks.markJava(type.bundle, "its direct scene " + type.id()));
        scope.own(graphics.renderer().listen(new ContextListener() {
            @Override
            public void lost() {}

            @Override
            public void restored() {
                onRestored.run();
            }
        }));
    }

    void draw(Picture backdrop, double seconds) {
        width = graphics.screen().width();
        height = graphics.screen().height();
        time = seconds;
        Image image = repeat();
        backdrop.record(width, height, canvas -> {
            canvas.clear(Color.BLACK);
            if (image != null) {
                canvas.blend(Blend.REPLACE);
                canvas.sprite(image, 0, height, width, -height);
            }
        });
    }

    /** Draws into the same image again. */
    @Nullable
    Image repeat() {
        return paint((framebuffer, current, functionLookup) -> {
            DirectFrame frame = new DirectFrame(
                    width, height, framebuffer, time, graphics.window().nativeHandle(), functionLookup);
            if (context != current) {
                if (context != 0) {
                    scene.contextLost();
                }
                context = current;
                scene.contextCreated(frame);
                // What it bound while it made its objects is its own business.
                paint((_, _, _) -> scene.render(frame));
            } else {
                scene.render(frame);
            }
        });
    }

    /** Its last picture may still be on the screen, so nothing is bound for it. */
    void release() {
        graphics.mainThread().run(() -> {
            if (context == graphics.window().contextsCreated()
                    && graphics.window().hasOpenGl()) {
                graphics.renderer().lend(() -> marked(scene::release));
            } else if (context != 0) {
                marked(scene::contextLost);
            }
        });
    }

    private @Nullable Image paint(DirectSurface.Painter painter) {
        return surface.paint(
                width,
                height,
                (framebuffer, current, lookup) -> marked(() -> painter.paint(framebuffer, current, lookup)));
    }

    private void marked(Runnable code) {
        if (mark != null) {
            mark.enter();
        }
        try {
            code.run();
        } finally {
            if (mark != null) {
                mark.leave();
            }
        }
    }
}
