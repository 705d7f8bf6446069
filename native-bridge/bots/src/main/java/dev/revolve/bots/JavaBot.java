package dev.revolve.bots;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.arena.Bot;
import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Session;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.Team;
import dev.revolve.api.arena.World;
import dev.revolve.spi.support.Throwables;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A bot that is a service. Whatever it throws becomes one line. */
record JavaBot(Supplier<@Nullable Bot> service) implements BotAdapter {
    @Override
    public BotInfo askInfo(Consumer<Runnable> abort) {
        try {
            return requireNonNull(bot().info(), "it returned null");
        } catch (RuntimeException | Error e) {
            throw failure("info", e);
        }
    }

    private Bot bot() {
        Bot bot = service.get();
        if (bot == null) {
            throw new BotException("its component can't be activated, or has gone");
        }
        return bot;
    }

    private static BotException failure(String call, Throwable thrown) {
        return thrown instanceof BotException known
                ? known
                : new BotException(call + " threw " + Throwables.summarize(thrown));
    }

    @Override
    public Session newSession() {
        return new Session() {
            private @Nullable Team team;

            @Override
            public void init(Setup setup) {
                try {
                    team = requireNonNull(bot().init(setup), "it returned null");
                } catch (Exception | Error e) {
                    throw failure("init", e);
                }
            }

            @Override
            public void play(World world) {
                try {
                    requireNonNull(team).play(world);
                } catch (Exception | Error e) {
                    throw failure("play", e);
                }
            }

            @Override
            public void dispose() {
                Team own = team;
                team = null;
                try {
                    if (own != null) {
                        own.dispose();
                    }
                } catch (Exception | Error e) {
                    throw failure("dispose", e);
                }
            }

            @Override
            public void abort() {}
        };
    }
}
