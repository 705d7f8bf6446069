package dev.revolve.scenes.lifecycle;

import org.jspecify.annotations.Nullable;

/** Where an instance of a scene is in its life, and the one table of the ways on from there. */
public enum Phase {
    /** It is being made, and loads. */
    LOADING,
    LOADED,
    /** It restores, and draws its first picture. */
    OPENING,
    /** It has a picture, and its effects are still held back. */
    READY,
    /** It is on the stack, and its effects are let out. */
    PLAYING,
    /** It has been stopped or has failed, and is closing. */
    CLOSING,
    /** A call has overrun its deadline, and its thread or process has been told to stop. */
    INTERRUPTED,
    /** Its thread did not stop. Nobody waits for it any longer. */
    ABANDONED,
    /** Its thread has ended, and all but its last picture is freed. */
    CLOSED,
    FREED;

    /** What can happen to an instance. */
    public enum Trigger {
        LOADED,
        OPEN,
        OPENED,
        /** A call between frames, such as a save. */
        CALL,
        SHOW,
        STOP,
        FAULT,
        DEADLINE,
        THREAD_ENDED,
        PICTURE_FREED
    }

    /** The next phase, or null if the trigger means nothing in this one. */
    @Nullable
    Phase after(Trigger trigger) {
        return switch (trigger) {
            case LOADED -> this == LOADING ? LOADED : null;
            case OPEN -> this == LOADED ? OPENING : null;
            case OPENED -> this == OPENING ? READY : null;
            case CALL -> this == READY || this == PLAYING ? this : null;
            case SHOW -> this == READY ? PLAYING : null;
            case STOP -> isRunning() ? CLOSING : null;
            case FAULT -> isRunning() || this == CLOSING ? CLOSING : null;
            case DEADLINE -> isRunning() || this == CLOSING ? INTERRUPTED : this == INTERRUPTED ? ABANDONED : null;
            case THREAD_ENDED -> this == CLOSING || this == INTERRUPTED || this == ABANDONED ? CLOSED : null;
            case PICTURE_FREED -> this == CLOSED ? FREED : null;
        };
    }

    /** Whether it has neither failed nor been stopped. */
    public boolean isRunning() {
        return compareTo(PLAYING) <= 0;
    }
}
