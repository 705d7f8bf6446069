package dev.revolve.scenes.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.input.Control;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputStateTest {
    private static final List<InputEvent> DOWNS = List.of(
            new InputEvent.KeyDown(Key.A, false),
            new InputEvent.MouseDown(MouseButton.RIGHT, 0, 0),
            new InputEvent.PadDown(1, PadButton.SOUTH),
            new InputEvent.PadMove(0, PadAxis.LEFT_X, 1));

    private static InputState after(List<InputEvent> events) {
        InputState state = new InputState();
        events.forEach(state::apply);
        state.endStep();
        return state;
    }

    private static List<InputEvent> catchUp(InputState state, InputState now) {
        List<InputEvent> inbox = new ArrayList<>();
        state.catchUp(now, inbox);
        inbox.forEach(state::apply);
        return inbox;
    }

    @Test
    void whatWasLetGoWhileASceneWasAwayIsReleased() {
        InputState scene = after(DOWNS);

        assertThat(catchUp(scene, new InputState()))
                .containsExactly(
                        new InputEvent.KeyUp(Key.A),
                        new InputEvent.MouseUp(MouseButton.RIGHT, 0, 0),
                        new InputEvent.PadUp(1, PadButton.SOUTH),
                        new InputEvent.PadMove(0, PadAxis.LEFT_X, 0));
        assertThat(List.of(Key.A, MouseButton.RIGHT, PadButton.SOUTH, Control.named("StickRight")))
                .allMatch(control -> scene.released(control) && !scene.down(control));
    }

    @Test
    void whatIsStillHeldOrNewlyHeldMakesNoEvent() {
        InputState scene = after(DOWNS.subList(0, 2));

        assertThat(catchUp(scene, after(DOWNS))).isEmpty();
        assertThat(scene.down(PadButton.SOUTH)).isTrue();
        assertThat(scene.pressed(PadButton.SOUTH)).isFalse();
    }

    @Test
    void whatIsHeldCrossesToTheNextInstance() {
        assertThat(after(DOWNS).heldAsEvents()).isEqualTo(DOWNS);
    }

    @Test
    void aReleaseWaitsForAStepThatSeesIt() {
        InputState scene = after(DOWNS);
        scene.apply(new InputEvent.KeyUp(Key.A));
        scene.apply(new InputEvent.KeyDown(Key.ESCAPE, false));

        scene.skipStep();

        assertThat(scene.released(Key.A)).isTrue();
        assertThat(scene.pressed(Key.ESCAPE)).isFalse();
    }
}
