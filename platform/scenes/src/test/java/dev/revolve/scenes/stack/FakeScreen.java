package dev.revolve.scenes.stack;

import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Values;
import dev.revolve.scenes.input.InputQueue;
import dev.revolve.scenes.lifecycle.SceneInstance;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** A frame loop with no device: it asks the top scene for frames, and passes its commands on. */
final class FakeScreen implements Presenter {
    List<SceneInstance> shown = List.of();
    SceneInstance playing;
    String emptyText = "";
    boolean closed;

    private final Simulation simulation;
    private final Set<SceneInstance> outstanding = new HashSet<>();

    FakeScreen(Simulation simulation) {
        this.simulation = simulation;
    }

    void run(BiConsumer<SceneInstance, Command> onCommand) {
        while (!closed) {
            SceneInstance player = playing;
            if (player != null && (!outstanding.contains(player) || player.takeFrame())) {
                outstanding.remove(player);
                Command command = player.takeCommand();
                if (command.action() != Command.Action.STAY) {
                    playing = null;
                    onCommand.accept(player, command);
                } else if (player.alive()) {
                    outstanding.add(player);
                    player.requestFrame(SceneInstance.STEP_NANOS, new InputQueue());
                }
            }
            simulation.sleep(50);
        }
    }

    void close() {
        closed = true;
        shown = List.of();
    }

    @Override
    public InputQueue pause(boolean keepInput) {
        simulation.preempt();
        playing = null;
        return new InputQueue();
    }

    @Override
    public void fadeOut(float seconds) {
        pause(false);
        simulation.sleep((long) (seconds * 1000));
    }

    @Override
    public void show(List<SceneInstance> instances, boolean keepInput) {
        simulation.preempt();
        if (!closed) {
            shown = instances;
            instances.stream()
                    .filter(each -> instances.stream()
                                    .filter(other ->
                                            other.type().id().equals(each.type().id()))
                                    .count()
                            > 1)
                    .forEach(each -> ((FakeScene) each.output()).noteTwin());
            playing = instances.isEmpty() || !instances.getLast().alive() ? null : instances.getLast();
        }
    }

    @Override
    public void fadeIn(List<SceneInstance> instances, float seconds) {
        show(instances, false);
    }

    @Override
    public void setLoading(SceneInstance instance) {}

    @Override
    public void setNotice(String text) {}

    @Override
    public void setEmptyText(String text) {
        emptyText = text;
    }

    @Override
    public void interruptTape(String why) {}

    @Override
    public void went(String id, Values arguments) {}
}
