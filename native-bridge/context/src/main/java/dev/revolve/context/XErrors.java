package dev.revolve.context;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import org.lwjgl.system.JNI;

/**
 * Xlib ends the process at any error, and SDL asks about other programs' windows, which can go at any moment: the
 * window manager's frame as ours closes, or a window that wants the clipboard.
 */
final class XErrors {
    private XErrors() {}

    static void ignore() {
        SymbolLookup xlib = SymbolLookup.libraryLookup("libX11.so.6", Arena.global());
        // Any function of a display that changes nothing serves as a handler.
        long _ = JNI.invokePP(
                xlib.findOrThrow("XConnectionNumber").address(),
                xlib.findOrThrow("XSetErrorHandler").address());
    }
}
