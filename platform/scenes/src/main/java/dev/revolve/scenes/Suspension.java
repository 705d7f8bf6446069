package dev.revolve.scenes;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.stage.SavedStage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game that had to end for want of a graphics device. It is kept as a recording of no frames, and goes on at the next start. */
record Suspension(Services services) {
    private Path file() {
        return services.launch().settings().home().resolve("suspended.tape");
    }

    /** On the director's thread. */
    void saveAndExit(SceneStack stack, Fault why) {
        if (services.launch().exiting()) {
            return;
        }
        String outcome = "The game was saved, and goes on from there at its next start.";
        try {
            new TapeWriter(file(), stack.save(slot -> slot.run != null, 0), Map.of()).close();
            Folders.sync(file());
        } catch (IOException e) {
            outcome = UserException.describe(UserException.cannot("save the game", e));
        }
        services.faults()
                .report(new FaultException(
                        new Fault(why.bundle(), "", "the device was lost, and " + why.cause(), why.remedy())
                                .withOutcome(outcome)));
        services.launch().exit(1);
    }

    /** Once. A start that names a scene leaves it for later. */
    @Nullable
    SavedStage take() {
        if (services.launch().settings().scene() != null || !Files.exists(file())) {
            return null;
        }
        SavedStage stage = null;
        try (TapeReader tape = new TapeReader(file())) {
            stage = tape.stage();
        } catch (IOException | UserException e) {
            services.faults().announce("revolve: the suspended game can't go on: " + e.getMessage());
        }
        Folders.delete(file());
        return stage;
    }
}
