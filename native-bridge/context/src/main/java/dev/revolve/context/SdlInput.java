package dev.revolve.context;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.revolve.spi.window.InputDevices;
import java.lang.foreign.Arena;
import org.lwjgl.sdl.SDLClipboard;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** The input devices of a window. A headless one has none, and a clipboard of its own. */
record SdlInput(long window, SdlGamepads pads, DisplayConnection connection) implements InputDevices {
    @Override
    public void setTextInput(boolean on) {
        if (connection.isLost()) {
            return;
        }
        if (on) {
            SDLKeyboard.SDL_StartTextInput(window);
        } else {
            SDLKeyboard.SDL_StopTextInput(window);
        }
    }

    @Override
    public void setTextPlace(int x, int y, int height) {
        if (connection.isLost()) {
            return;
        }
        float density = SDLVideo.SDL_GetWindowPixelDensity(window);
        try (MemoryStack stack = stackPush()) {
            SDLKeyboard.SDL_SetTextInputArea(
                    window,
                    SDL_Rect.malloc(1, stack)
                            .x(Math.round(x / density))
                            .y(Math.round(y / density))
                            .w(1)
                            .h(Math.round(height / density)),
                    0);
        }
    }

    @Override
    public void setRelativeMouse(boolean on) {
        if (!connection.isLost()) {
            SDLMouse.SDL_SetWindowRelativeMouseMode(window, on);
        }
    }

    @Override
    public String padName(int pad) {
        return pads.nameOf(pad);
    }

    @Override
    public void rumble(int pad, float slow, float fast, float seconds) {
        pads.rumble(pad, slow, fast, seconds);
    }

    @Override
    public String clipboard() {
        return connection.isLost() ? "" : requireNonNullElse(SDLClipboard.SDL_GetClipboardText(), "");
    }

    @Override
    public void setClipboard(String text) {
        if (connection.isLost()) {
            return;
        }
        try (Arena arena = Arena.ofConfined()) {
            SDLClipboard.nSDL_SetClipboardText(arena.allocateFrom(text).address());
        }
    }
}
