package dev.revolve.api.arena;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * A player of the arena. Offer it as a service:
 *
 * <pre>{@code
 * @Component
 * @BotId("rusher")
 * public class Rusher implements Bot { ... }
 * }</pre>
 *
 * <p>It may play both sides, and many matches at once, so keep what changes in the {@link Team}.
 */
@ConsumerType
public interface Bot {
    /** Called at any time, on any thread. */
    BotInfo info();

    /** Called once for each team and match. Throwing forfeits the match. */
    Team init(Setup setup) throws Exception;
}
