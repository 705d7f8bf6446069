package dev.revolve.bots;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Session;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.support.Threads;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/** One kind of bot, behind the arena's calls. */
interface BotAdapter {
    Session newSession();

    /** Throws {@link BotException} if the bot fails. An adapter that can end a stuck call hands over the means first. */
    BotInfo askInfo(Consumer<Runnable> abort);

    /** Asks on a thread of its own, which is left behind if the bot is stuck. */
    default BotInfo askInfo(PlaySettings settings) {
        Duration deadline = settings.deadline(Duration.ofSeconds(4));
        CompletableFuture<Runnable> abort = new CompletableFuture<>();
        FutureTask<BotInfo> answer = new FutureTask<>(() -> askInfo(abort::complete));
        if (!Threads.join(Threads.start("revolve-bot-info", answer), deadline)) {
            var _ = abort.thenAccept(Runnable::run);
            throw new BotException("it did not give its info within " + deadline.toMillis() + " ms");
        }
        return Threads.await(answer);
    }
}
