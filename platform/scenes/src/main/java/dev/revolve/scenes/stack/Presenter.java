package dev.revolve.scenes.stack;

import dev.revolve.api.scene.Values;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.lifecycle.SceneInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The screen and the player's input, as the director has them. Each call returns when the main thread has done it. */
public interface Presenter {
    /**
     * Keeps the picture and asks for no more frames. Returns what the player holds.
     *
     * @param keepInput whether the events that come meanwhile are for the scene that is shown next
     */
    InputQueue pause(boolean keepInput);

    /** Pauses, and fades to black. */
    void fadeOut(float seconds);

    /** Shows these, bottom first, and has the last play if it is alive. */
    void show(List<SceneInstance> instances, boolean keepInput);

    /** As {@link #show}, and fades in from that very frame. */
    void fadeIn(List<SceneInstance> instances, float seconds);

    /** The scene that the player is waiting for, if any. It does not wait. */
    void setLoading(@Nullable SceneInstance instance);

    /** Shows a text over the game for a while. It does not wait. */
    void setNotice(String text);

    /** What to show while there is no scene. It does not wait. */
    void setEmptyText(String text);

    /** Ends a recording or a replay, which could not be repeated from here. It does not wait. */
    void interruptTape(String why);

    /** Notes a {@code go} that came from outside, at the moment between the two scenes. It does not wait. */
    void went(String id, Values arguments);
}
