package dev.revolve.modules;

import dev.revolve.api.input.Input;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Tick;
import dev.revolve.modules.guest.Abi;
import dev.revolve.modules.guest.Abi.EventType;
import dev.revolve.modules.guest.Message;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes steps and events as {@code revolve.h} lays them out. */
final class InputEncoder {
    private static final Key[] KEYS = Key.values();
    private static final MouseButton[] BUTTONS = MouseButton.values();
    private static final int SECONDS = offset("seconds");
    private static final int COUNT = offset("count");
    private static final int MOUSE_X = offset("mouse_x");
    private static final int MOUSE_Y = offset("mouse_y");
    private static final int WHEEL = offset("wheel");
    private static final int FIRST_BUTTON = offset("buttons");
    private static final int FIRST_KEY = offset("keys");

    private final byte[] bytes = new byte[(int) Abi.TICK.byteSize()];
    private final ByteBuffer struct =
            ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).putInt(offset("size"), bytes.length);

    Message putTick(Message request, Tick tick) {
        Input input = tick.input();
        struct.putFloat(SECONDS, tick.seconds()).putLong(COUNT, tick.count());
        struct.putFloat(MOUSE_X, input.mouseX())
                .putFloat(MOUSE_Y, input.mouseY())
                .putFloat(WHEEL, input.wheel());
        for (int i = 0; i < BUTTONS.length; i++) {
            bytes[FIRST_BUTTON + i] =
                    bits(input.down(BUTTONS[i]), input.pressed(BUTTONS[i]), input.released(BUTTONS[i]));
        }
        for (Key key : KEYS) {
            bytes[FIRST_KEY + key.code()] = bits(input.down(key), input.pressed(key), input.released(key));
        }
        return request.putBytes(bytes);
    }

    /** Says whether this ABI has such an event. */
    static boolean putEvent(Message request, InputEvent event) {
        return switch (event) {
            case InputEvent.KeyDown down ->
                put(request, EventType.KEY_DOWN, down.key().code(), down.repeat(), 0, 0, "");
            case InputEvent.KeyUp up -> put(request, EventType.KEY_UP, up.key().code(), false, 0, 0, "");
            case InputEvent.Text typed -> put(request, EventType.TEXT, 0, false, 0, 0, typed.text());
            case InputEvent.MouseDown down ->
                put(request, EventType.MOUSE_DOWN, down.button().ordinal(), false, down.x(), down.y(), "");
            case InputEvent.MouseUp up ->
                put(request, EventType.MOUSE_UP, up.button().ordinal(), false, up.x(), up.y(), "");
            case InputEvent.MouseMove move -> put(request, EventType.MOUSE_MOVE, 0, false, move.x(), move.y(), "");
            case InputEvent.Wheel turn -> put(request, EventType.WHEEL, 0, false, turn.dx(), turn.dy(), "");
            default -> false;
        };
    }

    private static boolean put(
            Message request, EventType type, int code, boolean repeat, float x, float y, String text) {
        request.putInt(type.ordinal())
                .putInt(code)
                .putInt(repeat ? 1 : 0)
                .putFloat(x)
                .putFloat(y)
                .putText(text);
        return true;
    }

    private static byte bits(boolean down, boolean pressed, boolean released) {
        return (byte) ((down ? Abi.DOWN : 0) | (pressed ? Abi.PRESSED : 0) | (released ? Abi.RELEASED : 0));
    }

    private static int offset(String field) {
        return (int) Abi.offset(Abi.TICK, field);
    }
}
