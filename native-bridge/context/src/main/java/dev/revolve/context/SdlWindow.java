package dev.revolve.context;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLProperties.SDL_GetNumberProperty;
import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;

import dev.revolve.api.input.InputEvent;
import dev.revolve.launcher.spi.OperatingSystem;
import dev.revolve.launcher.spi.PlaySettings;
import dev.revolve.launcher.spi.Size;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.render.View;
import dev.revolve.spi.window.OpenGlSurface;
import dev.revolve.spi.window.Window;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.system.MemoryStack;

/** The window and its OpenGL context, from opening to closing. Made and used on the main thread. */
final class SdlWindow implements Window {
    private static final Size USUAL_SIZE = new Size(1280, 720);
    private static final float USUAL_REFRESH_RATE = 60;

    private final PlaySettings settings;
    private final long handle;
    private final long nativeHandle;
    private final SdlEvents events;
    private long glContext;
    private volatile int contextsCreated;
    private volatile int width = 1;
    private volatile int height = 1;
    private volatile float scale = 1;
    private volatile float refreshRate = USUAL_REFRESH_RATE;
    private volatile boolean fullscreen;
    private volatile boolean visible = true;
    private volatile int exposures;

    /** Throws {@link FaultException} if there is no display or no driver. */
    SdlWindow(PlaySettings settings, Runnable onClose) {
        this.settings = settings;
        fullscreen =
                !settings.headless() && !"windowed".equals(settings.display().get("mode"));
        startSdl();
        handle = create();
        nativeHandle = settings.headless() ? 0 : findNativeHandle(handle);
        events = new SdlEvents(handle, this::measure, onClose);
        measure();
    }

    private void startSdl() {
        SDLInit.SDL_SetAppMetadata("Revolve", null, "dev.revolve");
        SDLHints.SDL_SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
        // A developer's click into the shell must not minimise the game.
        SDLHints.SDL_SetHint("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0");
        if (OperatingSystem.current() == OperatingSystem.LINUX && settings.headless()) {
            SDLHints.SDL_SetHintWithPriority("SDL_VIDEO_DRIVER", "offscreen", SDLHints.SDL_HINT_OVERRIDE);
        }
        if (OperatingSystem.current() == OperatingSystem.LINUX
                && System.getenv("XDG_RUNTIME_DIR") == null
                && System.getenv("WAYLAND_DISPLAY") == null) {
            SDLHints.SDL_SetHint("SDL_VIDEO_DRIVER", "x11");
        }
        if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_VIDEO)) {
            throw noDisplay(String.valueOf(SDL_GetError()));
        }
        if (!settings.headless() && drawsNowhere()) {
            throw noDisplay("neither X11 nor Wayland answers");
        }
    }

    /** With no display SDL falls back to a driver that shows nothing, and the game would run unseen. */
    static boolean drawsNowhere() {
        String driver = SDLVideo.SDL_GetCurrentVideoDriver();
        return "offscreen".equals(driver) || "dummy".equals(driver);
    }

    private long create() {
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_PROFILE_MASK, SDLVideo.SDL_GL_CONTEXT_PROFILE_CORE);
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_FLAGS, SDLVideo.SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_DEPTH_SIZE, 0);
        SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_ALPHA_SIZE, 0);
        long flags = SDLVideo.SDL_WINDOW_OPENGL
                | (settings.headless()
                        ? SDLVideo.SDL_WINDOW_HIDDEN
                        : SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY
                                | SDLVideo.SDL_WINDOW_RESIZABLE
                                | (fullscreen ? SDLVideo.SDL_WINDOW_FULLSCREEN : 0));
        Size size = firstSize();
        long window = SDLVideo.SDL_CreateWindow("Revolve", size.width(), size.height(), flags);
        if (window == 0) {
            throw failure("there is no usable graphics driver (" + SDL_GetError() + ")", DeviceException.REMEDY);
        }
        SDLVideo.SDL_SyncWindow(window);
        return window;
    }

    /** Full screen starts at the desktop's size, so that it holds without a window manager too. */
    private Size firstSize() {
        int display = SDLVideo.SDL_GetPrimaryDisplay();
        SDL_DisplayMode desktop = SDLVideo.SDL_GetDesktopDisplayMode(display);
        if (desktop == null
                || settings.headless()
                || (!fullscreen && settings.display().size() != null)) {
            return requireNonNullElse(settings.display().size(), USUAL_SIZE);
        }
        if (fullscreen) {
            return new Size(desktop.w(), desktop.h());
        }
        float fit = View.scale(USUAL_SIZE.width(), USUAL_SIZE.height(), desktop.w(), desktop.h());
        float factor = Math.min(fit, Math.max(1, SDLVideo.SDL_GetDisplayContentScale(display)));
        return new Size(Math.round(USUAL_SIZE.width() * factor), Math.round(USUAL_SIZE.height() * factor));
    }

    private static long findNativeHandle(long window) {
        int properties = SDLVideo.SDL_GetWindowProperties(window);
        return SDL_GetNumberProperty(properties, SDLVideo.SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0)
                | SDL_GetPointerProperty(properties, SDLVideo.SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER, 0)
                | SDL_GetPointerProperty(properties, SDLVideo.SDL_PROP_WINDOW_WIN32_HWND_POINTER, 0)
                | SDL_GetPointerProperty(properties, SDLVideo.SDL_PROP_WINDOW_COCOA_WINDOW_POINTER, 0);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the main thread writes.
    private void measure() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer pixelsWide = stack.callocInt(1);
            IntBuffer pixelsHigh = stack.callocInt(1);
            SDLVideo.SDL_GetWindowSizeInPixels(handle, pixelsWide, pixelsHigh);
            if (pixelsWide.get(0) > 0 && pixelsHigh.get(0) > 0) {
                width = pixelsWide.get(0);
                height = pixelsHigh.get(0);
            }
        }
        exposures++;
        if (!settings.headless()) {
            long flags = SDLVideo.SDL_GetWindowFlags(handle);
            SDL_DisplayMode display = SDLVideo.SDL_GetCurrentDisplayMode(SDLVideo.SDL_GetDisplayForWindow(handle));
            float reported = SDLVideo.SDL_GetWindowDisplayScale(handle);
            scale = reported > 0 ? reported : 1;
            refreshRate = display != null && display.refresh_rate() > 0 ? display.refresh_rate() : USUAL_REFRESH_RATE;
            visible = (flags & SDLVideo.SDL_WINDOW_MINIMIZED) == 0;
            fullscreen = (flags & SDLVideo.SDL_WINDOW_FULLSCREEN) != 0;
        }
    }

    @Override
    public OpenGlSurface openGl() {
        if (glContext == 0) {
            glContext = SDLVideo.SDL_GL_CreateContext(handle);
            if (glContext == 0) {
                throw new DeviceException("OpenGL 3.3 is needed: " + SDL_GetError());
            }
            contextsCreated = 1;
            SDLVideo.SDL_GL_SetSwapInterval(settings.maxFps() == null && !settings.headless() ? 1 : 0);
        }
        return new OpenGlSurface() {
            @Override
            public long function(String name) {
                return SDLVideo.SDL_GL_GetProcAddress(name);
            }

            @Override
            public void swap() {
                SDLVideo.SDL_GL_SwapWindow(handle);
            }
        };
    }

    void close() {
        events.close();
        if (glContext != 0) {
            SDLVideo.SDL_GL_DestroyContext(glContext);
        }
        SDLVideo.SDL_DestroyWindow(handle);
        SDLInit.SDL_Quit();
    }

    @Override
    public void poll(Consumer<InputEvent> sink) {
        events.poll(sink);
    }

    @Override
    public void setTextInput(boolean on) {
        if (on) {
            SDLKeyboard.SDL_StartTextInput(handle);
        } else {
            SDLKeyboard.SDL_StopTextInput(handle);
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public float scale() {
        return scale;
    }

    @Override
    public boolean fullscreen() {
        return fullscreen;
    }

    @Override
    public float refreshRate() {
        return refreshRate;
    }

    @Override
    public int exposures() {
        return exposures;
    }

    @Override
    public boolean visible() {
        return visible;
    }

    @Override
    public long nativeHandle() {
        return nativeHandle;
    }

    @Override
    public int contextsCreated() {
        return contextsCreated;
    }

    private static FaultException noDisplay(String reason) {
        return failure(
                "there is no display to open a window on (" + reason + ")",
                "Run it on a desktop, check DISPLAY or WAYLAND_DISPLAY, or use --headless.");
    }

    private static FaultException failure(String cause, String remedy) {
        return new FaultException(Fault.of(SdlWindow.class.getPackageName(), cause, remedy));
    }
}
