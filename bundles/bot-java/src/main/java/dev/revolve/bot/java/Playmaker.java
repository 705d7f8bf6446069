package dev.revolve.bot.java;

import dev.revolve.api.arena.Bot;
import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotId;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.Team;
import dev.revolve.api.arena.World;
import org.osgi.service.component.annotations.Component;

/** A bot that passes to whoever has the clearest way forward. Its configuration is the range that it shoots from. */
@Component
@BotId("java")
public final class Playmaker implements Bot {
    private static final float USUAL_RANGE = 380;

    @Override
    public BotInfo info() {
        return new BotInfo("Playmaker", "1.0", "Revolve", 1, World.MAX_PODS);
    }

    @Override
    public Team init(Setup setup) {
        String range = setup.config().strip();
        if (!range.matches("\\d{0,4}")) {
            throw new BotException("its configuration is a shooting range, like 380, and not '" + range + "'");
        }
        return new PassingTeam(setup, range.isEmpty() ? USUAL_RANGE : Integer.parseInt(range));
    }
}
