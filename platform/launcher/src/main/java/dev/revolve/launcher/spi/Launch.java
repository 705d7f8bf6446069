package dev.revolve.launcher.spi;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.osgi.annotation.versioning.ProviderType;

/** This run of the game. It outlives every bundle. */
@ProviderType
public interface Launch {

    PlaySettings settings();

    TrustStore trust();

    Installation installation();

    /** Completes when all that the first scene needs has started. */
    CompletableFuture<?> started();

    /** Completes later, when all has started, and the tool that started the game, if one did, has set it up. */
    CompletableFuture<?> ready();

    /** Begins an orderly exit and returns. The first status given counts. */
    void exit(int status);

    boolean exiting();

    /** Runs a task at exit, before any bundle stops; the last one added runs first. Closing the result withdraws it. */
    Registration onExit(Runnable task);

    /** The failure on which the launcher is ending the game, if it is. */
    Optional<Throwable> failure();

    RetainedState retained();
}
