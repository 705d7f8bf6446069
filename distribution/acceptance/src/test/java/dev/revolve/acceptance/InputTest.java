package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Run;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.XServer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Actions, gamepads, the relative mouse and the clipboard. */
class InputTest extends Scenario {
    private static final String ACTIONS = "Jump: Space, PadSouth; Run: D, StickRight";

    private static Fixture runner(String language) {
        return Fixture.in(language, "runner", RED)
                .actions(ACTIONS)
                .in(
                        "update",
                        language.equals("java")
                                ? "if (tick.input().pressed(\"Jump\")) x += 100; x += Math.round(4 * tick.input().value(\"Run\"));"
                                : "if (rv_action_pressed(tick, 0)) x += 100; x += lroundf(4 * tick->action_values[1]);");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "c"})
    void actionsFollowThePlayersBindings(String language) {
        Game game = playing(runner(language), "runner", "--script", "-");
        game.ok("press PadSouth 9; press StickRight 2; press D 1");
        assertShows(game, RED, 137);
        game.ok(
                "go settings; press PageUp; press PageUp; press Down; press Left; press Down; press Return; frames 2; press J; frames 2");
        assertThat(Disk.text(home().resolve("controls.properties"))).contains("runner/Jump=J, PadSouth");
        game.ok("go runner; record", dir.resolve("tape"), "; press J; press PadSouth; record");
        game.close();

        Disk.write(home().resolve("controls.properties"), "\uFEFFrunner/Jump = k,pad south\r\nrunner/Run=Wheel\r\n");
        game = headless();
        assertThat(game.run("go runner; press Space; press J; press K")).contains("runner/Run is ignored", "'Wheel'");
        assertShows(game, RED, 120);
        game.ok("replay", dir.resolve("tape"));
        assertShows(game, RED, 220);
    }

    @Test
    void aGamepadComesRumblesAndGoes() {
        Fixture probe = Fixture.java("probe", RED)
                .actions(ACTIONS)
                .with(bundle -> bundle.uses(Product.ROOT.resolve("lib/lwjgl-sdl.jar"))
                        .uses(Product.ROOT.resolve("lib/lwjgl.jar"))
                        .source("fixture.Pad", """
                import org.lwjgl.sdl.*;
                import static org.lwjgl.sdl.SDLJoystick.*;
                class Pad {
                    static int id; static long stick;
                    static void act(int step) {
                        switch (step) {
                            case 0 -> {
                                SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc().version(SDL_VirtualJoystickDesc.SIZEOF)
                                    .type((short) SDL_JOYSTICK_TYPE_GAMEPAD).naxes((short) 6).nbuttons((short) 15).name(org.lwjgl.system.MemoryUtil.memUTF8("Test pad"))
                                    .Update(u -> {}).SetPlayerIndex((u, i) -> {}).RumbleTriggers((u, a, b) -> true).SetLED((u, r, g, b) -> true)
                                    .SendEffect((u, d, n) -> true).SetSensorsEnabled((u, on) -> true).Cleanup(u -> {})
                                    .Rumble((u, slow, fast) -> { System.out.println("motors " + (slow & 0xFFFF) + " " + (fast & 0xFFFF)); return true; });
                                id = SDL_AttachVirtualJoystick(pad);
                                stick = SDL_OpenJoystick(id);
                            }
                            case 1 -> { SDL_SetJoystickVirtualAxis(stick, 0, (short) 5000); SDL_SetJoystickVirtualButton(stick, 0, true); }
                            case 2 -> SDL_SetJoystickVirtualAxis(stick, 0, (short) 19660);
                            default -> SDL_DetachVirtualJoystick(id);
                        }
                    }
                }"""))
                .in("top", "@Reference GraphicsContext graphics; int step; String last = \"\";")
                .in("update", """
                Input in = tick.input();
                if (in.pressed(Key.F1)) graphics.submit(() -> { Pad.act(step++); return 0; });
                if (in.pressed("Jump")) context.controls().rumble(0, 1, 0, 9);
                String now = String.format(Locale.ROOT, "pad %s '%s' %s %.2f", in.connected(0), in.connected(0) ? context.controls().padName(0) : "", in.down("Jump"), in.value("Run"));
                if (!now.equals(last)) System.out.println(last = now);""");
        XServer x = xServer();
        Game game = on(x, "--windowed", "--size", "320x180");
        x.awaitWindow();
        game.ok("deploy", probe.jar(dir));
        game.ok("go probe; frames 40");
        for (String expected : List.of(
                "pad true 'Test pad' false 0.00",
                "motors 65535 0",
                "pad true 'Test pad' true 0.50",
                "pad false '' false 0.00")) {
            game.send("press F1");
            game.await(expected);
        }
        assertThat(game.transcript().between(0, game.transcript().size()))
                .as("within the dead zone")
                .contains("pad true 'Test pad' true 0.00");
    }

    @Test
    void noKeySticksAndTheMouseIsTakenOnlyWhenAsked() {
        Fixture probe = Fixture.c("probe", RED)
                .in("top", "static float turned; static int held;")
                .in("update", """
            char text[99];
            if (rv_key_pressed(tick, RV_KEY_M)) { rv_set_relative_mouse(host, true); rv_set_clipboard(host, "ёж"); rv_clipboard(host, text, 99); rv_log(host, text); }
            if (turned < 3000 && (turned += tick->mouse_dx) >= 3000) rv_log(host, "turned beyond the screen");
            if (held != rv_key_down(tick, RV_KEY_K)) rv_log(host, (held = !held) ? "K is down" : "K is up");""");
        XServer x = xServer();
        Game game = on(x, "--windowed", "--size", "320x180");
        long window = x.awaitWindow();
        game.ok("deploy", probe.jar(dir));
        game.ok("go probe");
        x.xdotool("keydown", "k");
        game.awaitLog("K is down");
        x.xdotool("windowminimize", "--sync", window);
        game.awaitLog("K is up");
        x.xdotool("keyup", "k", "windowactivate", "--sync", window);
        x.awaitWindow();
        x.xdotool("mousemove", "--window", window, 50, 50, "key", "m");
        game.awaitLog("ёж");
        askForTheClipboardAndGo(x);
        Unchecked.await("the mouse has gone far", () -> {
            x.xdotool("mousemove_relative", 300, 0);
            return game.log().contains("turned beyond the screen");
        });
        game.ok("go menu");
        x.xdotool("mousemove", 1, 1);
        assertThat(x.xdotool("getmouselocation")).startsWith("x:1 y:1 ");
    }

    /** The game's answer then goes to a window that is no more, which is an error in X. */
    private void askForTheClipboardAndGo(XServer x) {
        Path source = Disk.write(dir.resolve("paste.c"), """
                typedef unsigned long id;
                void *XOpenDisplay(char *);
                id XDefaultRootWindow(void *), XInternAtom(void *, char *, int);
                id XCreateSimpleWindow(void *, id, int, int, int, int, int, id, id);
                int XConvertSelection(void *, id, id, id, id, id), XDestroyWindow(void *, id), XCloseDisplay(void *);
                int main(void) {
                    void *x = XOpenDisplay(0);
                    id window = XCreateSimpleWindow(x, XDefaultRootWindow(x), 0, 0, 1, 1, 0, 0, 0);
                    id clipboard = XInternAtom(x, "CLIPBOARD", 0), text = XInternAtom(x, "UTF8_STRING", 0);
                    XConvertSelection(x, clipboard, text, text, window, 0);
                    XDestroyWindow(x, window);
                    return XCloseDisplay(x);
                }""");
        Run.ok("gcc", source, "-l:libX11.so.6", "-o", dir.resolve("paste"));
        x.run(dir.resolve("paste")).ok();
    }
}
