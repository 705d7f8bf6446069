package dev.revolve.settings;

import static java.util.stream.Collectors.joining;

import dev.revolve.api.input.Binding;
import dev.revolve.api.input.Control;
import dev.revolve.api.input.Controls;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.PadDirection;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.ui.Ui;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rebinds the actions of one level at a time: its keys on the left, and its gamepad on the right. */
final class ControlsPage {
    private static final int SECONDS_TO_PRESS = 5;
    private static final float FIRM_TILT = 0.7f;

    private final Controls controls;
    private int level;
    private @Nullable Binding asked;
    private boolean forPad;
    private int stepsLeft;

    ControlsPage(Controls controls) {
        this.controls = controls;
    }

    void show(Ui ui) {
        List<List<Binding>> levels = List.copyOf(controls.bindings().stream()
                .collect(Collectors.groupingBy(Binding::sceneId, LinkedHashMap::new, Collectors.toList()))
                .values());
        if (levels.isEmpty()) {
            ui.label("No level has controls that can be changed.");
            return;
        }
        level = ui.choice(
                "Level",
                levels.stream().map(each -> each.getFirst().sceneTitle()).toList(),
                Math.min(level, levels.size() - 1));
        for (Binding binding : levels.get(level)) {
            ui.row(2);
            showButton(ui, binding.action(), binding, false);
            showButton(ui, "Gamepad", binding, true);
        }
        if (ui.button("Go back to the usual controls")) {
            controls.resetBindings(levels.get(level).getFirst().sceneId());
        }
    }

    private void showButton(Ui ui, String label, Binding binding, boolean onPad) {
        String bound = binding.controls().stream()
                .filter(control -> control.onPad() == onPad)
                .map(control -> control.label().replaceFirst("^Pad", ""))
                .collect(joining(", "));
        if (ui.button(label, bound.isEmpty() ? "None" : bound)) {
            asked = binding;
            forPad = onPad;
            stepsLeft = SECONDS_TO_PRESS * Tick.RATE;
        }
    }

    boolean isAsking() {
        return asked != null;
    }

    void ask(Ui ui) {
        if (asked != null && --stepsLeft > 0) {
            ui.dialog(
                    asked.action(),
                    (forPad ? "Press a button or move a stick" : "Press a key or a mouse button") + ", or wait "
                            + Math.ceilDiv(stepsLeft, Tick.RATE) + " s to leave it.");
        } else {
            asked = null;
        }
    }

    /** The question stays until the next step, so that the same press does nothing else. */
    void take(InputEvent event) {
        Binding binding = asked;
        Control control = controlOf(event);
        if (binding != null && stepsLeft > 0 && control != null) {
            if (control.onPad() == forPad) {
                controls.rebind(
                        binding.sceneId(),
                        binding.action(),
                        Stream.concat(
                                        Stream.of(control),
                                        binding.controls().stream().filter(other -> other.onPad() != forPad))
                                .toList());
            }
            stepsLeft = 0;
        }
    }

    private static @Nullable Control controlOf(InputEvent event) {
        return switch (event) {
            case InputEvent.KeyDown down when !down.repeat() -> down.key();
            case InputEvent.MouseDown down -> down.button();
            case InputEvent.PadDown down -> down.button();
            case InputEvent.PadMove move ->
                Arrays.stream(PadDirection.values())
                        .filter(way -> way.axis() == move.axis() && way.sign() * move.value() > FIRM_TILT)
                        .findFirst()
                        .orElse(null);
            default -> null;
        };
    }
}
