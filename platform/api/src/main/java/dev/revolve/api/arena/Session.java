package dev.revolve.api.arena;

import org.osgi.annotation.versioning.ProviderType;

/**
 * A bot in one team of one match. Make its calls on a thread that ends with the match, since a library in the platform's
 * process is unloaded only then. They have no deadline of their own, and throw {@link BotException} if the bot fails.
 */
@ProviderType
public interface Session {
    void init(Setup setup);

    void play(World world);

    /** Lets the bot dispose of its memory, if it has any and still lives, and frees the rest. Only the first call counts. */
    void dispose();

    /** On any thread: ends the call in progress, if the bot has a process of its own. */
    void abort();
}
