package dev.revolve.context;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.sdl.SDLGamepad.*;

import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;

/** The gamepads that are plugged in, each under the lowest number that was free. */
final class SdlGamepads {
    private static final PadButton[] BUTTONS = PadButton.values();
    private static final PadAxis[] AXES = PadAxis.values();

    private final long[] pads = new long[Input.MAX_PADS];
    private final int[] ids = new int[Input.MAX_PADS];

    /** Looking for devices takes the system a while, so this is not done before the first frame. */
    void start() {
        SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }

    @Nullable
    InputEvent translate(SDL_Event event) {
        int id = event.gdevice().which();
        int pad = indexOf(id);
        if (event.type() == SDLEvents.SDL_EVENT_GAMEPAD_ADDED) {
            return pad < 0 ? open(id) : null;
        }
        if (pad < 0) {
            return null;
        }
        int button = event.gbutton().button();
        return switch (event.type()) {
            case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> {
                SDL_CloseGamepad(pads[pad]);
                ids[pad] = 0;
                yield new InputEvent.PadConnection(pad, false);
            }
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN ->
                button < BUTTONS.length ? new InputEvent.PadDown(pad, BUTTONS[button]) : null;
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
                button < BUTTONS.length ? new InputEvent.PadUp(pad, BUTTONS[button]) : null;
            case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                new InputEvent.PadMove(
                        pad,
                        AXES[event.gaxis().axis()],
                        Math.max(-1, event.gaxis().value() / (float) Short.MAX_VALUE));
            default -> null;
        };
    }

    private @Nullable InputEvent open(int id) {
        int pad = indexOf(0);
        long opened = pad < 0 ? 0 : SDL_OpenGamepad(id);
        if (opened == 0) {
            return null;
        }
        pads[pad] = opened;
        ids[pad] = id;
        SDL_SetGamepadPlayerIndex(opened, pad);
        return new InputEvent.PadConnection(pad, true);
    }

    private int indexOf(int id) {
        return IntStream.range(0, ids.length)
                .filter(pad -> ids[pad] == id)
                .findFirst()
                .orElse(-1);
    }

    private boolean has(int pad) {
        return pad >= 0 && pad < ids.length && ids[pad] != 0;
    }

    String nameOf(int pad) {
        return has(pad) ? requireNonNullElse(SDL_GetGamepadName(pads[pad]), "Gamepad") : "";
    }

    void rumble(int pad, float slow, float fast, float seconds) {
        if (has(pad)) {
            SDL_RumbleGamepad(
                    pads[pad],
                    (short) Math.round(Math.clamp(slow, 0, 1) * 0xFFFF),
                    (short) Math.round(Math.clamp(fast, 0, 1) * 0xFFFF),
                    Math.round(Math.clamp(seconds, 0, 60) * 1000));
        }
    }
}
