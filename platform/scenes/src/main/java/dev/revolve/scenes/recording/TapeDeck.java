package dev.revolve.scenes.recording;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.input.InputEvent;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.input.Screen;
import dev.revolve.scenes.lifecycle.SceneInstance;
import dev.revolve.spi.data.ReplayData;
import dev.revolve.spi.fault.Faults;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Stands between the player and the scene: passes frames on, records them, or replaces them with recorded ones. */
public final class TapeDeck {
    private final Screen screen;
    private final Executor mainThread;
    private final Faults faults;
    private final Go director;
    private @Nullable TapeWriter writer;
    private @Nullable TapeReader reader;
    private Registration capture = () -> {};

    /** That of the last replay, for as long as its scenes may be on it. */
    private @Nullable ReplayData replayData;

    private CompletableFuture<Integer> replayed = new CompletableFuture<>();
    private int frames;

    /** Carries out a recorded {@code go}, on the director's thread. */
    public interface Go {
        CompletableFuture<Boolean> go(String id, Values arguments);
    }

    /** All else is for the main thread. */
    public TapeDeck(Screen screen, Executor mainThread, Faults faults, Go director) {
        this.screen = screen;
        this.mainThread = mainThread;
        this.faults = faults;
        this.director = director;
    }

    void record(TapeWriter tape, Registration ofData) {
        writer = tape;
        capture = ofData;
    }

    /** The result is the number of frames. */
    CompletableFuture<Integer> replay(TapeReader tape, ReplayData data) {
        reader = tape;
        replayData = data;
        replayed = new CompletableFuture<>();
        return replayed;
    }

    /** From here on, what the scenes of the last replay do is the player's own game. */
    void playOn() {
        if (replayData != null) {
            replayData.playOn();
            replayData = null;
        }
    }

    /** A scene that is entered from outside has nothing of the last replay. */
    public void leaveReplay() {
        if (replayData != null && reader == null) {
            replayData.close();
        }
    }

    private static boolean isPress(InputEvent event) {
        return event instanceof InputEvent.KeyDown
                || event instanceof InputEvent.MouseDown
                || event instanceof InputEvent.PadDown
                || event instanceof InputEvent.Text
                || (event instanceof InputEvent.PadMove move && Math.abs(move.value()) > 0.5f);
    }

    public boolean replaying() {
        return reader != null;
    }

    public boolean recording() {
        return writer != null;
    }

    /** Asks the scene for its next frame, and says whether there was one to ask for. */
    public boolean play(SceneInstance scene, long elapsedNanos, InputQueue live, Runnable pause) {
        try {
            if (reader != null) {
                live.drop();
                return playRecorded(scene, reader.next(), pause);
            }
            for (int i = 0; replayData != null && i < live.events.size(); i++) {
                if (isPress(live.events.get(i))) {
                    playOn();
                }
            }
            if (writer != null) {
                writer.frame(elapsedNanos, screen, live);
                frames++;
            }
        } catch (IOException e) {
            interrupt(String.valueOf(e.getMessage()));
            return false;
        }
        scene.requestFrame(elapsedNanos, live);
        return true;
    }

    private boolean playRecorded(SceneInstance scene, TapeReader.@Nullable Entry entry, Runnable pause) {
        switch (entry) {
            case null -> stop();
            case TapeReader.Go go -> {
                pause.run();
                var _ = director.go(go.id(), go.arguments())
                        .exceptionallyAsync(
                                failure -> {
                                    interrupt(UserException.describe(requireNonNullElse(failure.getCause(), failure))
                                            .replaceFirst("\\.$", ""));
                                    return false;
                                },
                                mainThread);
            }
            case TapeReader.Played frame -> {
                screen.set(frame.width(), frame.height(), frame.scale());
                scene.requestFrame(frame.elapsedNanos(), frame.input());
                frames++;
            }
        }
        return entry instanceof TapeReader.Played;
    }

    /** Notes the shell's {@code go}, at the moment between the two scenes. */
    public void went(String id, Values arguments) {
        try {
            if (writer != null) {
                writer.go(id, arguments);
            }
        } catch (IOException e) {
            interrupt(String.valueOf(e.getMessage()));
        }
    }

    /** Ends a recording or a replay that can't go on. */
    public void interrupt(String why) {
        if (reader != null) {
            replayed.completeExceptionally(
                    new UserException("The replay ended after " + frames + " frames: " + why + "."));
        } else if (writer != null) {
            faults.announce("The recording ends after " + frames + " frames: " + why + ".");
        }
        stop();
    }

    /** Returns the number of frames. */
    public int stop() {
        int count = frames;
        capture.close();
        capture = () -> {};
        if (reader != null) {
            requireNonNull(replayData).end();
        }
        try (TapeWriter written = writer;
                TapeReader read = reader) {
            writer = null;
            reader = null;

            frames = 0;
            replayed.complete(count);
        } catch (IOException e) {
            faults.announce("revolve: the recording is incomplete: " + e.getMessage());
        }
        return count;
    }
}
