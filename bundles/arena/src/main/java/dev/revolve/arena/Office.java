package dev.revolve.arena;

import static java.util.stream.Collectors.toMap;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Bots;
import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.World;
import dev.revolve.api.scene.Values;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * What {@code revolve arena} asks of this bundle, in JDK types: a request's {@code do} names the work, and the rest are
 * the {@link Terms}. A request that can't be met throws {@link IllegalArgumentException}.
 */
@Component(
        service = {Office.class, Function.class},
        property = "revolve.tool=arena")
public final class Office implements Function<Map<String, String>, Map<String, String>> {
    private final Bots bots;
    private final CompletableFuture<Map<String, String>> shown = new CompletableFuture<>();

    @Activate
    public Office(@Reference Bots bots) {
        this.bots = bots;
    }

    @Override
    public Map<String, String> apply(Map<String, String> request) {
        Values values = new Values(request);
        return switch (values.getString("do", "")) {
            case "list" -> bots.all().stream().collect(toMap(Entrant::id, Entrant::bundleName));
            case "describe" -> describe(values.getString("id", ""));
            case "check" -> play(Terms.read(values, 0), 0);
            case "play" -> play(Terms.read(values, 0), Integer.MAX_VALUE);
            case "await" -> shown.join();
            default -> throw new IllegalArgumentException("the arena can't do " + request);
        };
    }

    private Map<String, String> describe(String id) {
        try {
            BotInfo info = bots.all().stream()
                    .filter(bot -> bot.id().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .info();
            return Map.of(
                    "name", info.name(),
                    "version", info.version(),
                    "author", info.author(),
                    "pods", info.leastPods() + "-" + Math.min(info.mostPods(), World.MAX_PODS));
        } catch (BotException e) {
            return Map.of("problem", String.valueOf(e.getMessage()));
        }
    }

    private Map<String, String> play(Terms terms, int ticks) {
        try (Match match = new Match(terms, bots, new Human())) {
            if (ticks > 0) {
                match.play(ticks);
            }
            if (match.missing().isPresent() && !match.isOver()) {
                throw new IllegalArgumentException("the bot " + match.missing().get() + " is not installed");
            }
            return match.outcome();
        }
    }

    /** The level tells how the match ended that the tool had it show. */
    void post(Map<String, String> outcome) {
        shown.complete(outcome);
    }
}
