package dev.revolve.modules.guest;

import java.util.Locale;

/** What the host half of a scene asks of its guest. Most are the functions of {@code rv_scene}. */
public enum SceneCall {
    /** Takes the library's path and the scene's id; gives a bit, by ordinal, for each function that the scene has. */
    OPEN,
    /** Takes the index, name and size of a buffer: quads, commands and instances for one picture, then for the other. */
    SHARE,
    LOAD,
    CLEANUP,
    /** Takes an {@code rv_tick}; gives the command. */
    UPDATE,
    /** Takes the picture's index, the view and the time; gives the size of each buffer's content, and the signature. */
    RENDER,
    /** Takes the fields of an {@code rv_event}; gives the command. */
    INPUT,
    /** The state comes back through {@link HostTable.Core#save}. */
    SAVE,
    /** Takes the state's version and bytes. */
    RESTORE,
    RESUME,
    /** Takes an {@code rv_direct_frame}, as the next does. */
    CONTEXT_CREATED,
    RENDER_DIRECT,
    CONTEXT_LOST,
    RELEASE;

    /** As a module's author knows it. */
    public String label() {
        return this == OPEN ? "loading the library" : name().toLowerCase(Locale.ROOT);
    }
}
