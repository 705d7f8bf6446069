package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.revolve.spi.guest.Message;
import dev.revolve.spi.guest.Natives;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.BitSet;

/** The devices, as a core asks about them. */
public final class CoreInput {
    public static final int PLAYERS = 2;

    /** Two sticks' x and y, and two triggers. */
    public static final int AXES = 6;

    static final long DEVICES = 1 << Libretro.DEVICE_JOYPAD
            | 1 << Libretro.DEVICE_MOUSE
            | 1 << Libretro.DEVICE_KEYBOARD
            | 1 << Libretro.DEVICE_ANALOG
            | 1 << Libretro.DEVICE_POINTER;

    private static final int FIRST_TRIGGER = 4;
    private static final MethodHandle KEY_EVENT =
            Natives.pointerTo(FunctionDescriptor.ofVoid(JAVA_BOOLEAN, JAVA_INT, JAVA_INT, JAVA_SHORT));

    private final int[] buttons = new int[PLAYERS];
    private final int[] axes = new int[PLAYERS * AXES];
    private final BitSet keys = new BitSet();
    private final float[] motors = new float[2 * PLAYERS];
    private long keyboardCallback;
    private int pointerX;
    private int pointerY;
    private int mouseX;
    private int mouseY;
    private int mouseButtons;
    private boolean newRumble;

    /**
     * Reads each player's buttons and axes; the pointer's place, the mouse's movement, and its left, middle and right buttons as
     * bits; and then the keys that changed, each as its code, whether it is down, its character and the modifiers, up to a code of 0.
     */
    void read(Message request) throws Throwable {
        for (int player = 0; player < PLAYERS; player++) {
            buttons[player] = request.getInt();
            for (int axis = 0; axis < AXES; axis++) {
                axes[player * AXES + axis] = request.getInt();
            }
        }
        pointerX = request.getInt();
        pointerY = request.getInt();
        mouseX = request.getInt();
        mouseY = request.getInt();
        mouseButtons = request.getInt();
        for (int key = request.getInt(); key != 0; key = request.getInt()) {
            keys.set(key, request.getInt() != 0);
            int character = request.getInt();
            short modifiers = (short) request.getInt();
            if (keyboardCallback != 0) {
                KEY_EVENT.invokeExact(
                        MemorySegment.ofAddress(keyboardCallback), keys.get(key), key, character, modifiers);
            }
        }
    }

    void setKeyboardCallback(long function) {
        keyboardCallback = function;
    }

    void release() {
        Arrays.fill(buttons, 0);
        Arrays.fill(axes, 0);
        keys.clear();
        mouseButtons = 0;
    }

    /** A movement counts in one frame only. */
    void endFrame() {
        mouseX = 0;
        mouseY = 0;
    }

    /** The state is that of the step, and there is nothing newer to fetch. */
    void poll() {}

    short state(int port, int device, int index, int id) {
        if (port < 0 || port >= PLAYERS || id < 0) {
            return 0;
        }
        return (short)
                switch (device & Libretro.DEVICE_MASK) {
                    case Libretro.DEVICE_JOYPAD ->
                        id == Libretro.DEVICE_ID_JOYPAD_MASK ? buttons[port] : button(port, id);
                    case Libretro.DEVICE_ANALOG -> analog(port, index, id);
                    case Libretro.DEVICE_KEYBOARD -> keys.get(id) ? 1 : 0;
                    case Libretro.DEVICE_MOUSE -> mouse(id);
                    case Libretro.DEVICE_POINTER -> index == 0 ? pointer(id) : 0;
                    default -> 0;
                };
    }

    private int button(int port, int id) {
        return id < Short.SIZE ? buttons[port] >> id & 1 : 0;
    }

    private int analog(int port, int index, int id) {
        if (index != Libretro.DEVICE_INDEX_ANALOG_BUTTON) {
            return (index == 0 || index == 1) && id < 2 ? axes[port * AXES + 2 * index + id] : 0;
        }
        boolean isTrigger = id == Libretro.DEVICE_ID_JOYPAD_L2 || id == Libretro.DEVICE_ID_JOYPAD_R2;
        int travel = isTrigger ? axes[port * AXES + FIRST_TRIGGER + id - Libretro.DEVICE_ID_JOYPAD_L2] : 0;
        return travel > 0 ? travel : button(port, id) * Short.MAX_VALUE;
    }

    private int mouse(int id) {
        return switch (id) {
            case Libretro.DEVICE_ID_MOUSE_X -> mouseX;
            case Libretro.DEVICE_ID_MOUSE_Y -> mouseY;
            case Libretro.DEVICE_ID_MOUSE_LEFT -> mouseButtons & 1;
            case Libretro.DEVICE_ID_MOUSE_MIDDLE -> mouseButtons >> 1 & 1;
            case Libretro.DEVICE_ID_MOUSE_RIGHT -> mouseButtons >> 2 & 1;
            default -> 0;
        };
    }

    private int pointer(int id) {
        return switch (id) {
            case Libretro.DEVICE_ID_POINTER_X -> pointerX;
            case Libretro.DEVICE_ID_POINTER_Y -> pointerY;
            case Libretro.DEVICE_ID_POINTER_PRESSED, Libretro.DEVICE_ID_POINTER_COUNT -> mouseButtons & 1;
            default -> 0;
        };
    }

    boolean rumble(int port, int motor, short strength) {
        if (port < 0 || port >= PLAYERS || (motor != 0 && motor != 1)) {
            return false;
        }
        float share = Short.toUnsignedInt(strength) / (float) Character.MAX_VALUE;
        newRumble |= motors[2 * port + motor] != share;
        motors[2 * port + motor] = share;
        return true;
    }

    void putEvents(Message reply) {
        if (newRumble) {
            newRumble = false;
            CoreEvent.RUMBLE.begin(reply);
            for (float share : motors) {
                reply.putFloat(share);
            }
        }
    }
}
