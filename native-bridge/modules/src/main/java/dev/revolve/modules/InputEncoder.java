package dev.revolve.modules;

import dev.revolve.api.input.Control;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import dev.revolve.api.input.PadDirection;
import dev.revolve.api.scene.Tick;
import dev.revolve.modules.guest.Abi;
import dev.revolve.modules.guest.Message;
import dev.revolve.spi.window.FlatEvent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Writes steps and events as {@code revolve.h} lays them out. */
final class InputEncoder {
    private static final Key[] KEYS = Key.values();
    private static final MouseButton[] BUTTONS = MouseButton.values();
    private static final PadButton[] PAD_BUTTONS = PadButton.values();
    private static final PadDirection[] DIRECTIONS = PadDirection.values();
    private static final PadAxis[] AXES = PadAxis.values();
    private static final int FIRST_DIRECTION = 16;
    private static final int SECONDS = offset("seconds");
    private static final int COUNT = offset("count");
    private static final int MOUSE_X = offset("mouse_x");
    private static final int MOUSE_Y = offset("mouse_y");
    private static final int MOUSE_DX = offset("mouse_dx");
    private static final int MOUSE_DY = offset("mouse_dy");
    private static final int WHEEL = offset("wheel");
    private static final int FIRST_BUTTON = offset("buttons");
    private static final int FIRST_KEY = offset("keys");
    private static final int FIRST_PAD = offset("pads");
    private static final int FIRST_ACTION = offset("actions");
    private static final int FIRST_ACTION_VALUE = offset("action_values");
    private static final int PAD_BYTES = (int) Abi.PAD.byteSize();
    private static final int PAD_AXES = (int) Abi.offset(Abi.PAD, "axes");
    private static final int PAD_FIRST_BUTTON = (int) Abi.offset(Abi.PAD, "buttons");

    private final List<String> actions;
    private final byte[] bytes = new byte[(int) Abi.TICK.byteSize()];
    private final ByteBuffer struct =
            ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).putInt(offset("size"), bytes.length);

    InputEncoder(List<String> actions) {
        this.actions = actions;
    }

    Message putTick(Message request, Tick tick) {
        Input input = tick.input();
        struct.putFloat(SECONDS, tick.seconds()).putLong(COUNT, tick.count()).putFloat(WHEEL, input.wheel());
        struct.putFloat(MOUSE_X, input.mouseX()).putFloat(MOUSE_Y, input.mouseY());
        struct.putFloat(MOUSE_DX, input.mouseDeltaX()).putFloat(MOUSE_DY, input.mouseDeltaY());
        putControls(FIRST_BUTTON, BUTTONS, input, 0);
        for (Key key : KEYS) {
            bytes[FIRST_KEY + key.code()] = bits(input.down(0, key), input.pressed(0, key), input.released(0, key));
        }
        for (int pad = 0; pad < Input.MAX_PADS; pad++) {
            putPad(FIRST_PAD + pad * PAD_BYTES, input, pad);
        }
        for (int i = 0; i < actions.size(); i++) {
            String action = actions.get(i);
            bytes[FIRST_ACTION + i] = bits(input.down(action), input.pressed(action), input.released(action));
            struct.putFloat(FIRST_ACTION_VALUE + i * Float.BYTES, input.value(action));
        }
        return request.putBytes(bytes);
    }

    private void putPad(int at, Input input, int pad) {
        struct.putInt(at, input.connected(pad) ? 1 : 0);
        for (int i = 0; i < AXES.length; i++) {
            struct.putFloat(at + PAD_AXES + i * Float.BYTES, input.axis(pad, AXES[i]));
        }
        putControls(at + PAD_FIRST_BUTTON, PAD_BUTTONS, input, pad);
        putControls(at + PAD_FIRST_BUTTON + FIRST_DIRECTION, DIRECTIONS, input, pad);
    }

    private void putControls(int at, Control[] controls, Input input, int pad) {
        for (int i = 0; i < controls.length; i++) {
            bytes[at + i] = bits(
                    input.down(pad, controls[i]), input.pressed(pad, controls[i]), input.released(pad, controls[i]));
        }
    }

    static void putEvent(Message request, InputEvent event) {
        FlatEvent flat = FlatEvent.of(event);
        request.putInt(flat.type().ordinal())
                .putInt(flat.code())
                .putInt(flat.repeat() ? 1 : 0)
                .putInt(flat.pad());
        request.putFloat(flat.x()).putFloat(flat.y()).putText(flat.text());
    }

    private static byte bits(boolean down, boolean pressed, boolean released) {
        return (byte) ((down ? Abi.DOWN : 0) | (pressed ? Abi.PRESSED : 0) | (released ? Abi.RELEASED : 0));
    }

    private static int offset(String field) {
        return (int) Abi.offset(Abi.TICK, field);
    }
}
