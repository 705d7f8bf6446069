package dev.revolve.scenes;

import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.render.DrawListException;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.support.Throwables;
import java.time.Duration;

/** What a scene's thread can be busy with, and how long that may take. */
enum Call {
    ACTIVATE("activation", 10),
    /** Each file that is loaded starts its deadline anew. */
    LOAD("load", 10),
    RESTORE("restore", 5),
    INPUT("input", 5),
    UPDATE("update", 5),
    DRAW("draw", 5),
    RESUME("resume", 5),
    SAVE("save", 5),
    CLOSE("close", 5);

    private static final String REMEDY = "Mend it and deploy it again; the log in the home has the stack trace.";

    private final String label;
    private final Duration deadline;

    Call(String label, int seconds) {
        this.label = label;
        deadline = Duration.ofSeconds(seconds);
    }

    Duration deadline() {
        return deadline;
    }

    FaultException failure(Offer offer, Throwable thrown) {
        return switch (thrown) {
            case FaultException known ->
                offer.failure(known.fault().cause(), known.fault().remedy(), null);
            case SceneFailure known -> offer.failure(known.problem(), known.remedy(), null);
            case DrawListException invalid ->
                offer.failure(String.valueOf(invalid.getMessage()), "Mend its drawing and deploy it again.", null);
            default -> offer.failure(label + " threw " + Throwables.summarize(thrown), REMEDY, thrown);
        };
    }

    FaultException overrun(Offer offer, Duration allowed, Thread thread, boolean ended) {
        Throwable whereabouts = new Throwable("where the scene's thread was");
        whereabouts.setStackTrace(thread.getStackTrace());
        return offer.failure(
                label + " hung: it did not return within " + allowed.toMillis() / 1000.0 + " s"
                        + Throwables.place(whereabouts.getStackTrace())
                        + (ended ? ", so its process was ended" : ", so its thread was abandoned"),
                "Mend the endless loop or wait, or do long work on another thread.",
                whereabouts);
    }
}
