package dev.revolve.spi.render;

/** A draw list that can't be drawn. */
public final class DrawListException extends RuntimeException {
    public DrawListException(String problem) {
        super("the draw list is invalid: " + problem);
    }
}
