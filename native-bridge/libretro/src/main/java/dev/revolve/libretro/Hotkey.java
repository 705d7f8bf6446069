package dev.revolve.libretro;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;

/** The actions that are Revolve's own, beside the players' buttons. */
enum Hotkey {
    PAUSE("Pause", "Escape, PadGuide"),
    SAVE_STATE("Save state", "F2"),
    LOAD_STATE("Load state", "F4"),
    FAST_FORWARD("Fast forward", "Tab"),
    RESET("Reset", "F9");

    final String action;
    private final String controls;

    Hotkey(String action, String controls) {
        this.action = action;
        this.controls = controls;
    }

    static String actions() {
        return Arrays.stream(values())
                .map(hotkey -> hotkey.action + ": " + hotkey.controls)
                .collect(joining(";"));
    }
}
