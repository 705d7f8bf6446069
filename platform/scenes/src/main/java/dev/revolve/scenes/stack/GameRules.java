package dev.revolve.scenes.stack;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the director must know of this run.
 *
 * @param shipped whether this is a game that {@code revolve dist} made
 * @param ownScene the scene that such a game was made to start with, if not the menu
 * @param patient whether nobody is waiting, so that a deploy tries every scene first, however slow
 * @param deployFolder for the advice on the screen that shows when there is no scene
 */
public record GameRules(
        long seed,
        boolean shipped,
        @Nullable String ownScene,
        boolean patient,
        String deployFolder,
        BooleanSupplier exiting,
        Runnable exit) {}
