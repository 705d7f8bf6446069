package dev.revolve.scenes.lifecycle;

import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.input.InputWishes;
import dev.revolve.spi.render.Picture;
import java.util.List;

/** What the frame loop gives an instance and takes from it. For the main thread, between the scene's frames. */
public interface SceneOutput {
    void takeInput(InputQueue input);

    /** Makes the picture that was drawn last the one that is shown. */
    void flip();

    boolean opaque();

    void addTo(List<Picture> pictures);

    InputWishes wishes();

    float loadingProgress();

    SceneMemory memory();

    /** Whether another scene is above it, which pauses its sounds. On any thread. */
    void setCovered(boolean covered);
}
