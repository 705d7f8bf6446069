package dev.revolve.context;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.*;

import dev.revolve.launcher.spi.OperatingSystem;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.sdl.SDLVideo;

/** Starts SDL's video, set up as a game that shares the desktop needs it. */
final class SdlStart {
    private SdlStart() {}

    /** Returns why there is no display, or null. */
    static @Nullable String video(boolean headless) {
        SDL_SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
        // A developer's click into the shell must not minimise the game, and a debugger's stop must not hold the mouse.
        SDL_SetHint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0");
        SDL_SetHint("SDL_MOUSE_AUTO_CAPTURE", "0");
        SDL_SetHint("SDL_IME_IMPLEMENTED_UI", "composition");
        if (headless) {
            // It takes neither the focus nor a place in the Dock.
            SDL_SetHint("SDL_MAC_BACKGROUND_APP", "1");
        }
        if (OperatingSystem.current() == OperatingSystem.LINUX) {
            if (headless) {
                SDL_SetHintWithPriority("SDL_VIDEO_DRIVER", "offscreen", SDL_HINT_OVERRIDE);
            } else if (System.getenv("XDG_RUNTIME_DIR") == null && System.getenv("WAYLAND_DISPLAY") == null) {
                // Wayland's library would print that it has no folder to look in.
                SDL_SetHint("SDL_VIDEO_DRIVER", "x11");
            }
        }
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO)) {
            return String.valueOf(SDL_GetError());
        }
        String driver = SDLVideo.SDL_GetCurrentVideoDriver();
        if ("x11".equals(driver)) {
            DisplayConnection.ignoreXErrors();
        } else if ("wayland".equals(driver)) {
            // NVIDIA's EGL would claim the surface's one object for explicit synchronisation for as long as the window
            // lasts, and the compositor would cut the game off when Vulkan asked for it too.
            SDLStdinc.SDL_setenv_unsafe("__NV_DISABLE_EXPLICIT_SYNC", "1", 0);
        }
        // With no display SDL falls back to a driver that shows nothing, and the game would run unseen.
        return !headless && ("offscreen".equals(driver) || "dummy".equals(driver))
                ? "neither X11 nor Wayland answers"
                : null;
    }
}
