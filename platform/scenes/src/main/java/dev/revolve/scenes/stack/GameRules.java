package dev.revolve.scenes.stack;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.PlaySettings;
import java.util.Objects;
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
        Runnable exit) {
    public static GameRules of(Launch launch) {
        PlaySettings settings = launch.settings();
        boolean shipped = launch.installation().isGame();
        String own = shipped ? launch.installation().profile().scene() : null;
        return new GameRules(
                settings.seed(),
                shipped,
                Objects.equals(own, settings.scene()) ? own : null,
                settings.script() != null || settings.role() != PlaySettings.Role.PLAY,
                settings.home().resolve("deploy").toString(),
                launch::exiting,
                () -> launch.exit(0));
    }
}
