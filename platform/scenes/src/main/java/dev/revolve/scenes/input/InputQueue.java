package dev.revolve.scenes.input;

import dev.revolve.api.input.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The events that no scene has seen yet. */
public final class InputQueue implements Consumer<InputEvent> {
    public final List<InputEvent> events = new ArrayList<>();

    /** What was held before the first of them. */
    public final InputState before = new InputState();

    @Override
    public void accept(InputEvent event) {
        if (event instanceof InputEvent.MouseMove
                && !events.isEmpty()
                && events.getLast() instanceof InputEvent.MouseMove) {
            events.removeLast();
        }
        events.add(event);
    }

    public void moveTo(InputQueue other) {
        other.before.copyHeld(before);
        for (int i = 0; i < events.size(); i++) {
            other.events.add(events.get(i));
        }
        drop();
    }

    /** Forgets the events, but not what they left held. */
    public void drop() {
        for (int i = 0; i < events.size(); i++) {
            before.apply(events.get(i));
        }
        events.clear();
    }

    /** A queue with no events, and with what is held before this one's. */
    public InputQueue held() {
        InputQueue copy = new InputQueue();
        copy.before.copyHeld(before);
        return copy;
    }
}
