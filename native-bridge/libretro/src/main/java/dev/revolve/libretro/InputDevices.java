package dev.revolve.libretro;

import dev.revolve.api.input.Controls;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Tick;
import dev.revolve.libretro.guest.CoreInput;
import dev.revolve.spi.guest.Message;

/** All that the players hold, in the order that {@link CoreInput} reads it, and the gamepads' motors. */
final class InputDevices {
    /** A core says only when a motor changes. It is told again in time, so that it stops by itself when the game does. */
    private static final int RUMBLE_STEPS = 6;

    private final Controls controls;
    private final Joypads joypads = new Joypads();
    private final Keyboard keyboard = new Keyboard();
    private final float[] motors = new float[2 * CoreInput.PLAYERS];
    private int mouseButtons;
    private int mouseX;
    private int mouseY;
    private boolean mouseKnown;
    private int stepsToRumble;

    InputDevices(Controls controls) {
        this.controls = controls;
    }

    /** In every step, whether the core has a frame in it or not. */
    void gather(Input input) {
        joypads.gather(input);
        keyboard.gather(input);
        mouseButtons |= (input.down(MouseButton.LEFT) ? 1 : 0)
                | (input.down(MouseButton.MIDDLE) ? 2 : 0)
                | (input.down(MouseButton.RIGHT) ? 4 : 0);
        if (stepsToRumble > 0 && --stepsToRumble == 0) {
            rumble();
        }
    }

    void put(Message request, Input input, VideoOutput screen) {
        joypads.put(request, input);
        float across = screen.across(input.mouseX());
        float down = screen.down(input.mouseY());
        request.putInt(pointer(across)).putInt(pointer(down));
        int x = Math.round(across * screen.columns());
        int y = Math.round(down * screen.rows());
        request.putInt(mouseKnown ? x - mouseX : 0)
                .putInt(mouseKnown ? y - mouseY : 0)
                .putInt(mouseButtons);
        mouseX = x;
        mouseY = y;
        mouseKnown = screen.rows() > 0;
        mouseButtons = 0;
        keyboard.put(request, input);
    }

    private static int pointer(float share) {
        return Math.round(Math.clamp(2 * share - 1, -1, 1) * Short.MAX_VALUE);
    }

    void takeRumble(Message events) {
        for (int i = 0; i < motors.length; i++) {
            motors[i] = events.getFloat();
        }
        rumble();
    }

    private void rumble() {
        stepsToRumble = 0;
        for (int player = 0; player < CoreInput.PLAYERS; player++) {
            controls.rumble(player, motors[2 * player], motors[2 * player + 1], 2f * RUMBLE_STEPS / Tick.RATE);
            stepsToRumble = motors[2 * player] + motors[2 * player + 1] > 0 ? RUMBLE_STEPS : stepsToRumble;
        }
    }
}
