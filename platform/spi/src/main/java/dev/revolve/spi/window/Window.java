package dev.revolve.spi.window;

import dev.revolve.api.display.DisplayException;
import dev.revolve.api.display.Monitor;
import dev.revolve.api.display.WindowMode;
import dev.revolve.api.input.InputEvent;
import dev.revolve.launcher.spi.DisplayRequest;
import dev.revolve.spi.backend.DeviceException;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The window. Its measures may be read on any thread; all else is for the main thread. */
@ProviderType
public interface Window {
    /** Handles the system's events, and passes on the player's, with positions in pixels. */
    void poll(Consumer<InputEvent> events);

    /** In pixels, at least 1. */
    int width();

    /** In pixels, at least 1. */
    int height();

    /** Pixels per point. */
    float scale();

    WindowMode mode();

    List<Monitor> monitors();

    /** Its monitor, mode, size and refresh rate. */
    DisplayRequest placement();

    /** Changes those of them that the request names, or throws {@link DisplayException} and stays as it is. */
    void place(DisplayRequest request);

    /** The display's frames per second. */
    float refreshRate();

    /** A number that changes whenever the system needs the picture again. */
    int exposures();

    /** Whether drawing would be seen. */
    boolean visible();

    /** See {@link dev.revolve.api.graphics.GraphicsContext#nativeWindow}. */
    long nativeHandle();

    /** The graphics contexts made so far. */
    int contextsCreated();

    void countContext();

    InputDevices input();

    /**
     * The window's OpenGL 3.3 core context, made current. It lasts until it is closed, so it outlives back ends.
     *
     * @throws DeviceException if the driver has none to give
     */
    OpenGlSurface openGl();

    boolean hasOpenGl();

    void closeOpenGl();

    /** For another API than OpenGL, until {@link #releaseSurface}. */
    NativeSurface surface();

    void releaseSurface();
}
