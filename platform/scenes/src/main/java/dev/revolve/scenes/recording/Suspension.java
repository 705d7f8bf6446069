package dev.revolve.scenes.recording;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.SavedStage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game that had to end for want of a graphics device. It is kept as a recording of no frames, and goes on at the next start. */
public final class Suspension {
    private final Path home;
    private final Path file;
    private final Faults faults;

    public Suspension(Path home, Faults faults) {
        this.home = home;
        this.faults = faults;
        file = home.resolve("suspended.tape");
    }

    /** Reports the loss, with what became of the game. */
    public void save(SavedStage stage, Fault why) {
        String outcome = "The game was saved, and goes on from there at its next start.";
        Path draft = home.resolve(".suspended.tape.tmp");
        try {
            if (stage.stack().isEmpty()) {
                outcome = "No scene was playing.";
            } else {
                try (TapeWriter tape = new TapeWriter(draft)) {
                    tape.begin(stage, Map.of());
                }
                Folders.sync(draft);
                setAside("another has taken its place");
                Folders.moveOver(draft, file);
            }
        } catch (IOException e) {
            Folders.delete(draft);
            outcome = UserException.describe(UserException.cannot("save the game", e));
        }
        faults.report(
                new FaultException(new Fault(why.bundle(), "", "the device was lost, and " + why.cause(), why.remedy())
                        .withOutcome(outcome)));
    }

    /** The file stays until {@link #finish}. */
    public @Nullable SavedStage read() {
        if (!Files.exists(file)) {
            return null;
        }
        try (TapeReader tape = new TapeReader(file)) {
            return tape.stage();
        } catch (IOException | UserException e) {
            setAside(UserException.describe(e).replaceFirst("\\.$", ""));
            return null;
        }
    }

    /** Once it is known whether all its scenes came to play again. */
    public void finish(boolean restored) {
        if (restored) {
            Folders.delete(file);
        } else {
            setAside("not all of its scenes could be restored");
        }
    }

    private void setAside(String why) {
        try {
            if (Files.exists(file)) {
                Path aside = Folders.moveOver(file, Folders.newName(home, "suspended-", ".tape"));
                faults.announce("revolve: the suspended game can't go on: " + why + ". It is kept as " + aside
                        + "; rename that to " + file.getFileName() + " to try it again.");
            }
        } catch (IOException e) {
            faults.announce(
                    "revolve: " + UserException.describe(UserException.cannot("set the suspended game aside", e)));
        }
    }
}
