package dev.revolve.context;

import static org.lwjgl.sdl.SDLProperties.SDL_GetPointerProperty;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.JNI;

/** The connection to an X server or a Wayland compositor, which can go at any moment. */
final class DisplayConnection {
    interface Listener {
        /**
         * The server has gone.
         *
         * @param threadGoesOn false if the calling thread can never return to its work
         */
        void lost(boolean threadGoesOn);
    }

    private final Listener listener;
    private long waylandDisplay;
    private long xDisplay;
    private volatile boolean xlibCanReturn;
    private volatile boolean lost;
    private boolean closed;

    DisplayConnection(Listener listener) {
        this.listener = listener;
    }

    /**
     * Xlib ends the process at any error, and SDL asks about other programs' windows, which can go at any moment: the
     * window manager's frame as ours closes, or a window that wants the clipboard.
     */
    static void ignoreXErrors() {
        SymbolLookup xlib = xlib();
        long _ = JNI.invokePP(
                doesNothing(xlib), xlib.findOrThrow("XSetErrorHandler").address());
    }

    private static SymbolLookup xlib() {
        return SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
    }

    /** Any function of a display that changes nothing serves as a handler. */
    private static long doesNothing(SymbolLookup xlib) {
        return xlib.findOrThrow("XConnectionNumber").address();
    }

    /** Finds the connection of that window. */
    void attach(long window) {
        int properties = SDLVideo.SDL_GetWindowProperties(window);
        waylandDisplay = SDL_GetPointerProperty(properties, SDLVideo.SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER, 0);
        xDisplay = SDL_GetPointerProperty(properties, SDLVideo.SDL_PROP_WINDOW_X11_DISPLAY_POINTER, 0);
    }

    /** Has Xlib tell of the loss, and not end the process. Linking the handler takes a while, so only its setting runs there. */
    void watchX(Executor mainThread) {
        if (xDisplay != 0) {
            MemorySegment handler = upcall();
            mainThread.execute(() -> setXHandlers(handler));
        }
    }

    private void setXHandlers(MemorySegment handler) {
        if (closed) {
            return;
        }
        SymbolLookup xlib = xlib();
        // Before version 1.7, Xlib ends the process whenever its handler returns.
        xlib.find("XSetIOErrorExitHandler").ifPresent(setter -> {
            JNI.invokePPPV(xDisplay, doesNothing(xlib), 0L, setter.address());
            xlibCanReturn = true;
        });
        long _ = JNI.invokePP(
                handler.address(), xlib.findOrThrow("XSetIOErrorHandler").address());
    }

    private MemorySegment upcall() {
        try {
            var handler = MethodHandles.lookup()
                    .bind(this, "xConnectionFailed", MethodType.methodType(void.class, long.class));
            return Linker.nativeLinker()
                    .upcallStub(handler, FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG), Arena.global());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @SuppressWarnings("UnusedMethod") // Xlib calls it.
    private void xConnectionFailed(long display) {
        boolean goesOn = xlibCanReturn && display == xDisplay;
        try {
            lose(goesOn);
        } catch (RuntimeException | Error e) {
            // It would end the JVM if it left an upcall.
        }
        while (!goesOn) {
            LockSupport.park();
        }
    }

    /** SDL tells of a compositor that has gone only as a request to quit. */
    void checkWayland() {
        if (waylandDisplay != 0 && !lost) {
            long getError = SymbolLookup.libraryLookup("libwayland-client.so.0", Arena.global())
                    .findOrThrow("wl_display_get_error")
                    .address();
            if (JNI.invokePI(waylandDisplay, getError) != 0) {
                lose(true);
            }
        }
    }

    private void lose(boolean threadGoesOn) {
        if (!lost || !threadGoesOn) {
            lost = true;
            listener.lost(threadGoesOn);
        }
    }

    /** Before SDL closes it. */
    void detach() {
        closed = true;
    }

    /** From then on, nothing may call SDL's video. */
    boolean isLost() {
        return lost;
    }
}
