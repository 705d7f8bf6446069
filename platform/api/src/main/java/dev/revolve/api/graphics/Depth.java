package dev.revolve.api.graphics;

/** How a model takes part in hiding and being hidden. */
public enum Depth {
    /** What is nearer hides it, and unless it is transparent it hides what is farther. */
    NORMAL,
    /** It is hidden, but hides nothing. */
    TEST_ONLY,
    /** It is drawn over all else in its space, in the order of the calls. */
    OFF
}
