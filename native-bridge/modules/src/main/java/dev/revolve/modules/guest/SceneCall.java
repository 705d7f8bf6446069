package dev.revolve.modules.guest;

import java.util.Locale;

/** What the host half of a scene asks of its guest. Most are the functions of {@code rv_scene}. */
public enum SceneCall {
    /** Takes the library's path and the scene's id; gives a bit, by ordinal, for each function that the scene has. */
    OPEN,
    /** Takes the index, name and size of a buffer: quads and commands for one picture, then for the other. */
    SHARE,
    LOAD,
    CLEANUP,
    /** Takes an {@code rv_tick}; gives the command. */
    UPDATE,
    /** Takes the picture's index, the view and the time; gives the quad count, the command bytes and the signature. */
    RENDER,
    /** Takes the fields of an {@code rv_event}; gives the command. */
    INPUT,
    /** The state comes back through {@link HostCall#SAVE}. */
    SAVE,
    /** Takes the state's version and bytes. */
    RESTORE,
    RESUME;

    /** As a module's author knows it. */
    public String label() {
        return this == OPEN ? "loading the library" : name().toLowerCase(Locale.ROOT);
    }
}
