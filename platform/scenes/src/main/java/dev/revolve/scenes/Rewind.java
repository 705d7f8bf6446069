package dev.revolve.scenes;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.stage.SavedStage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * Puts the game into a saved position, with new instances of all its scenes. A recording starts with this as well as
 * its replay, so that what a scene does not save is the same in both. On the director's thread.
 */
final class Rewind {
    private final Services services;
    private final Director director;
    private final SceneStack stack;

    Rewind(Services services, Director director) {
        this.services = services;
        this.director = director;
        stack = director.stack;
    }

    void record(Path file) {
        whilePaused(
                () -> {
                    SavedStage now = stack.save(slot -> slot.run != null, 0);
                    if (now.stack().isEmpty()) {
                        throw new UserException("There is no scene to record.");
                    }
                    TapeWriter tape =
                            new TapeWriter(file, now, services.controls().overrides());
                    restart(now, tape);
                    services.mainThread().run(() -> director.loop.deck.record(tape));
                },
                "write " + file);
    }

    void replay(Path file, Consumer<Future<Integer>> result) {
        whilePaused(
                () -> {
                    TapeReader tape = new TapeReader(file);
                    restart(tape.stage(), tape);
                    result.accept(services.mainThread().call(() -> director.loop.deck.replay(tape)));
                },
                "read " + file);
    }

    private interface Step {
        void run() throws IOException;
    }

    private void whilePaused(Step step, String action) {
        services.mainThread().run(() -> {
            director.loop.deck.stop();
            director.loop.pause(false);
        });
        try {
            step.run();
        } catch (IOException e) {
            throw UserException.cannot(action, e);
        } finally {
            stack.show(false);
        }
    }

    private void restart(SavedStage stage, Closeable tape) throws IOException {
        Map<String, String> sharedBefore = Map.copyOf(stack.shared);
        List<SceneRun> runs = new ArrayList<>();
        try {
            List<Slot> slots = stack.slotsFor(stage);
            for (Slot slot : slots) {
                runs.add(stack.prepare(director.offerOf(slot.id), slot, slot.saved, null));
            }
        } catch (RuntimeException e) {
            tape.close();
            runs.forEach(stack::discard);
            stack.setShared(sharedBefore);
            throw e;
        }
        stack.slots.forEach(slot -> slot.handOver(null));
        stack.slots.clear();
        for (SceneRun run : runs) {
            stack.slots.add(run.slot);
            director.install(run.slot, run);
        }
    }
}
