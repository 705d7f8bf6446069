package dev.revolve.scenes;

import dev.revolve.api.input.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The events that no scene has seen yet. For the main thread. */
final class InputQueue implements Consumer<InputEvent> {
    final List<InputEvent> events = new ArrayList<>();

    /** What was held before the first of them. */
    final InputState before = new InputState();

    @Override
    public void accept(InputEvent event) {
        if (event instanceof InputEvent.MouseMove
                && !events.isEmpty()
                && events.getLast() instanceof InputEvent.MouseMove) {
            events.removeLast();
        }
        events.add(event);
    }

    void moveTo(InputState state, List<InputEvent> inbox) {
        state.copyHeld(before);
        for (int i = 0; i < events.size(); i++) {
            inbox.add(events.get(i));
        }
        drop();
    }

    /** Forgets the events, but not what they left held. */
    void drop() {
        for (int i = 0; i < events.size(); i++) {
            before.apply(events.get(i));
        }
        events.clear();
    }

    InputState held() {
        InputState copy = new InputState();
        copy.copyHeld(before);
        return copy;
    }
}
