package dev.revolve.libretro;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.input.Control;
import dev.revolve.api.input.Input;
import dev.revolve.api.input.PadAxis;
import dev.revolve.api.input.PadButton;
import dev.revolve.api.input.PadDirection;
import dev.revolve.libretro.guest.CoreInput;
import dev.revolve.libretro.guest.Libretro;
import dev.revolve.spi.guest.Message;
import dev.revolve.spi.support.Actions;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The two players' pads, from their actions. */
final class Joypads {
    private static final PadAxis[] AXES = PadAxis.values();
    private static final List<Wiring> WIRES = wires();

    /** What is held in a step in which the core has no frame counts in its next. */
    private final int[] held = new int[CoreInput.PLAYERS];

    /** A scene has too few actions for every button, so one that has no key is tied to its place on the gamepad. */
    private record Wiring(int player, int bit, String action, String keys, List<Control> onPad) {}

    private static List<Wiring> wires() {
        return Stream.of(
                        wire(Libretro.Button.UP, "Up", "Up", "I", PadButton.UP, PadDirection.STICK_UP),
                        wire(Libretro.Button.DOWN, "Down", "Down", "K", PadButton.DOWN, PadDirection.STICK_DOWN),
                        wire(Libretro.Button.LEFT, "Left", "Left", "J", PadButton.LEFT, PadDirection.STICK_LEFT),
                        wire(Libretro.Button.RIGHT, "Right", "Right", "L", PadButton.RIGHT, PadDirection.STICK_RIGHT),
                        wire(Libretro.Button.A, "A", "X, Space", "M", PadButton.EAST),
                        wire(Libretro.Button.B, "B", "Z", "N", PadButton.SOUTH),
                        wire(Libretro.Button.X, "X", "S", "H", PadButton.NORTH),
                        wire(Libretro.Button.Y, "Y", "A", "G", PadButton.WEST),
                        wire(Libretro.Button.START, "Start", "Return", "8", PadButton.START),
                        wire(Libretro.Button.SELECT, "Select", "RightShift, Backspace", "7", PadButton.BACK),
                        wire(Libretro.Button.L, "L", "Q", "U", PadButton.LEFT_SHOULDER),
                        wire(Libretro.Button.R, "R", "W", "O", PadButton.RIGHT_SHOULDER),
                        wire(Libretro.Button.L2, "L2", "1", "", PadDirection.LEFT_TRIGGER),
                        wire(Libretro.Button.R2, "R2", "2", "", PadDirection.RIGHT_TRIGGER),
                        wire(Libretro.Button.L3, "L3", "", "", PadButton.LEFT_STICK),
                        wire(Libretro.Button.R3, "R3", "", "", PadButton.RIGHT_STICK))
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Wiring::player))
                .toList();
    }

    private static List<Wiring> wire(
            Libretro.Button button, String name, String firstKeys, String secondKeys, Control... onPad) {
        int bit = 1 << button.ordinal();
        return List.of(
                new Wiring(0, bit, name, firstKeys, List.of(onPad)),
                new Wiring(1, bit, "Player 2 " + name, secondKeys, List.of(onPad)));
    }

    static String actions() {
        return WIRES.stream()
                .filter(wire -> !wire.keys.isEmpty())
                .map(wire -> wire.action + ": " + wire.keys + ", " + Actions.labelsOf(wire.onPad))
                .collect(joining(";"));
    }

    void gather(Input input) {
        for (int i = 0; i < WIRES.size(); i++) {
            Wiring wire = WIRES.get(i);
            if (wire.keys.isEmpty()
                    ? input.down(wire.player, wire.onPad.getFirst())
                    : input.down(wire.player, wire.action)) {
                held[wire.player] |= wire.bit;
            }
        }
    }

    void put(Message request, Input input) {
        for (int player = 0; player < CoreInput.PLAYERS; player++) {
            request.putInt(held[player]);
            held[player] = 0;
            for (PadAxis axis : AXES) {
                request.putInt(Math.round(input.axis(player, axis) * Short.MAX_VALUE));
            }
        }
    }
}
