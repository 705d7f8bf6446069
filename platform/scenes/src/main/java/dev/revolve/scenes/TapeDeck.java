package dev.revolve.scenes;

import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Stands between the player and the scene: passes frames on, records them, or replaces them with recorded ones. */
final class TapeDeck {
    private final Services services;
    private final Go director;
    private @Nullable TapeWriter writer;
    private @Nullable TapeReader reader;
    private CompletableFuture<Integer> replayed = new CompletableFuture<>();
    private int frames;

    /** Carries out a recorded {@code go}, on the director's thread. */
    interface Go {
        void go(String id, Values arguments, CompletableFuture<Boolean> done);
    }

    /** All else is for the main thread. */
    TapeDeck(Services services, Go director) {
        this.services = services;
        this.director = director;
    }

    void record(TapeWriter tape) {
        writer = tape;
    }

    /** The result is the number of frames. */
    CompletableFuture<Integer> replay(TapeReader tape) {
        reader = tape;
        services.controls().setRecorded(tape.bindings());
        replayed = new CompletableFuture<>();
        return replayed;
    }

    boolean replaying() {
        return reader != null;
    }

    boolean recording() {
        return writer != null;
    }

    /** Asks the scene for its next frame, and says whether there was one to ask for. */
    boolean play(SceneRun scene, long elapsedNanos, InputQueue live, Runnable pause) {
        try {
            if (reader != null) {
                live.drop();
                return playRecorded(scene, reader.next(), pause);
            }
            if (writer != null) {
                writer.frame(elapsedNanos, services.screen(), live);
                frames++;
            }
        } catch (IOException e) {
            interrupt(String.valueOf(e.getMessage()));
            return false;
        }
        scene.requestFrame(elapsedNanos, live);
        return true;
    }

    private boolean playRecorded(SceneRun scene, TapeReader.@Nullable Entry entry, Runnable pause) {
        switch (entry) {
            case null -> stop();
            case TapeReader.Go go -> {
                CompletableFuture<Boolean> done = new CompletableFuture<>();
                var _ = done.exceptionallyAsync(
                        failure -> {
                            interrupt(UserException.describe(failure).replaceFirst("\\.$", ""));
                            return false;
                        },
                        services.mainThread());
                pause.run();
                director.go(go.id(), go.arguments(), done);
            }
            case TapeReader.Played frame -> {
                services.screen().set(frame.width(), frame.height(), frame.scale());
                scene.requestFrame(frame.elapsedNanos(), frame.input());
                frames++;
            }
        }
        return entry instanceof TapeReader.Played;
    }

    /** Notes the shell's {@code go}, at the moment between the two scenes. */
    void went(String id, Values arguments) {
        try {
            if (writer != null) {
                writer.go(id, arguments);
            }
        } catch (IOException e) {
            interrupt(String.valueOf(e.getMessage()));
        }
    }

    /** Ends a recording or a replay that can't go on. */
    void interrupt(String why) {
        if (reader != null) {
            replayed.completeExceptionally(
                    new UserException("The replay ended after " + frames + " frames: " + why + "."));
        } else if (writer != null) {
            services.faults().announce("The recording ends after " + frames + " frames: " + why + ".");
        }
        stop();
    }

    /** Returns the number of frames. */
    int stop() {
        int count = frames;
        try (TapeWriter written = writer;
                TapeReader read = reader) {
            writer = null;
            reader = null;
            services.controls().setRecorded(null);
            frames = 0;
            replayed.complete(count);
        } catch (IOException e) {
            services.faults().announce("revolve: the recording is incomplete: " + e.getMessage());
        }
        return count;
    }
}
