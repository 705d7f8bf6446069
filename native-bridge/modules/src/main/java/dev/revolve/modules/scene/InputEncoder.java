package dev.revolve.modules.scene;

import dev.revolve.api.input.Control;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import dev.revolve.api.input.PadDirection;
import dev.revolve.api.scene.Tick;
import dev.revolve.modules.scene.guest.Layouts;
import dev.revolve.spi.guest.Message;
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

    private final List<String> actions;
    private final byte[] bytes = new byte[Layouts.Tick.SIZEOF];
    private final ByteBuffer struct =
            ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).putInt(Layouts.Tick.SIZE, bytes.length);

    InputEncoder(List<String> actions) {
        this.actions = actions;
    }

    Message putTick(Message request, Tick tick) {
        Input input = tick.input();
        struct.putFloat(Layouts.Tick.SECONDS, tick.seconds())
                .putLong(Layouts.Tick.COUNT, tick.count())
                .putFloat(Layouts.Tick.WHEEL, input.wheel());
        struct.putFloat(Layouts.Tick.MOUSE_X, input.mouseX()).putFloat(Layouts.Tick.MOUSE_Y, input.mouseY());
        struct.putFloat(Layouts.Tick.MOUSE_DX, input.mouseDeltaX())
                .putFloat(Layouts.Tick.MOUSE_DY, input.mouseDeltaY());
        putControls(Layouts.Tick.BUTTONS, BUTTONS, input, 0);
        for (Key key : KEYS) {
            bytes[Layouts.Tick.KEYS + key.code()] =
                    bits(input.down(0, key), input.pressed(0, key), input.released(0, key));
        }
        for (int pad = 0; pad < Input.MAX_PADS; pad++) {
            putPad(Layouts.Tick.PADS + pad * Layouts.Pad.SIZEOF, input, pad);
        }
        for (int i = 0; i < actions.size(); i++) {
            String action = actions.get(i);
            bytes[Layouts.Tick.ACTIONS + i] = bits(input.down(action), input.pressed(action), input.released(action));
            struct.putFloat(Layouts.Tick.ACTION_VALUES + i * Float.BYTES, input.value(action));
        }
        return request.putBytes(bytes);
    }

    private void putPad(int at, Input input, int pad) {
        struct.putInt(at, input.connected(pad) ? 1 : 0);
        for (int i = 0; i < AXES.length; i++) {
            struct.putFloat(at + Layouts.Pad.AXES + i * Float.BYTES, input.axis(pad, AXES[i]));
        }
        putControls(at + Layouts.Pad.BUTTONS, PAD_BUTTONS, input, pad);
        putControls(at + Layouts.Pad.BUTTONS + Layouts.STICK_LEFT, DIRECTIONS, input, pad);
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
        return (byte) ((down ? Layouts.DOWN : 0) | (pressed ? Layouts.PRESSED : 0) | (released ? Layouts.RELEASED : 0));
    }
}
