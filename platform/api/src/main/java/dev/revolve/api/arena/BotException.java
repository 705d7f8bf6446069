package dev.revolve.api.arena;

/** A bot has failed. The message says how, as a sentence without its full stop. */
public final class BotException extends RuntimeException {
    public BotException(String problem) {
        super(problem);
    }
}
