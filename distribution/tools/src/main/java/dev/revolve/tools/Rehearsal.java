package dev.revolve.tools;

import dev.revolve.launcher.Game;
import dev.revolve.launcher.spi.DisplayRequest;
import dev.revolve.launcher.spi.GameControl;
import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.TrustStore;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.nativecode.NativeManifest;
import dev.revolve.tools.ship.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A headless game with no shell, in a home that is thrown away. */
final class Rehearsal {
    private static final DisplayRequest DISPLAY = new DisplayRequest(Map.of("size", "640x360"));

    private Rehearsal() {}

    /** Runs the action, and returns its status. The game has what is deployed in {@code realHome}, if that is given. */
    static int run(PlaySettings.Role role, @Nullable Path realHome, ToIntFunction<GameControl> action) {
        return inHomeLike(
                realHome,
                home -> Game.play(
                        new PlaySettings(home, true, DISPLAY, null, null, null, 1, 1, role),
                        false,
                        (launch, game) -> launch.exit(action.applyAsInt(game))));
    }

    /** Plays as asked, with a shell, but in a throwaway copy of the home. */
    static int inCopyOfHome(PlaySettings asked, BiConsumer<Launch, GameControl> setUp) {
        return inHomeLike(asked.home(), home -> Game.play(asked.forTool(home), false, setUp));
    }

    private static int inHomeLike(@Nullable Path realHome, ToIntFunction<Path> play) {
        try {
            Path home = Files.createTempDirectory("revolve");
            try {
                if (realHome != null && Files.exists(realHome.resolve("deployed.json"))) {
                    copyDeployed(realHome, home);
                }
                for (String folder : List.of(TrustStore.FOLDER, NativeManifest.SYSTEM_FOLDER)) {
                    if (realHome != null && Files.exists(realHome.resolve(folder))) {
                        Trees.copy(realHome.resolve(folder), Files.createDirectories(home.resolve(folder)), _ -> true);
                    }
                }
                return play.applyAsInt(home);
            } finally {
                Folders.delete(home);
            }
        } catch (IOException e) {
            throw UserException.cannot("make a temporary home", e);
        }
    }

    private static void copyDeployed(Path from, Path to) throws IOException {
        Files.copy(from.resolve("deployed.json"), to.resolve("deployed.json"));
        Path store = Files.createDirectory(to.resolve("store"));
        for (Path jar : Installation.jarsIn(from.resolve("store"))) {
            Files.copy(jar, store.resolve(jar.getFileName()));
        }
    }
}
