package dev.revolve.api.arena;

/**
 * What a bot is given for one side of one match.
 *
 * @param debug whether somebody may look at its drawing
 * @param config the user's text for it, or empty
 */
public record Setup(GameInfo game, boolean debug, String config, Sketch sketch) {}
