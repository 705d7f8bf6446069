package dev.revolve.api.arena;

import org.osgi.annotation.versioning.ConsumerType;

/** A bot's memory of one side of one match. Its calls never overlap. A call that throws or overruns forfeits. */
@ConsumerType
public interface Team {
    /** Gives each of {@link World#own} its action, which holds until the next call. */
    void play(World world) throws Exception;

    /** Called exactly once, when the match or the bot's part in it has ended. */
    default void dispose() throws Exception {}
}
