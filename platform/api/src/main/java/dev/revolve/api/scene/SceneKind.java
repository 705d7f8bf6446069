package dev.revolve.api.scene;

/** What a scene is for. */
public enum SceneKind {
    /** Where the game starts, and where it goes when the stack is empty. */
    MENU,
    /** Something to play. */
    LEVEL,
    /** Settings. */
    CONFIG,
    /** What {@link Command#pause} shows. It gets the paused scene's id as the argument {@code scene}. */
    PAUSE
}
