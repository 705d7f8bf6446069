package dev.revolve.spi.guest;

import static dev.revolve.spi.guest.Natives.kernel;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Loads DLLs. */
final class WindowsLoader implements SharedLibrary.Loader {
    /** The system's folders and Java's, but not the current one, where anybody may have put a library. */
    private static final int SEARCH_DEFAULT_FOLDERS = 0x1000;

    private static final int SEARCH_ITS_OWN_FOLDER = 0x100;
    private static final int FAIL_WITHOUT_A_DIALOG = 1;
    private static final int FROM_SYSTEM_WITHOUT_INSERTS = 0x1000 | 0x200;
    private static final int MESSAGE_CHARS = 512;
    private static final int MODULE_NOT_FOUND = 126;
    private static final StructLayout CALL_STATE = Linker.Option.captureStateLayout();

    private final MethodHandle open = kernel(
            "LoadLibraryExW",
            FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, JAVA_INT),
            Linker.Option.captureCallState("GetLastError"));
    private final MethodHandle find = kernel("GetProcAddress", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS));
    private final MethodHandle close = kernel("FreeLibrary", FunctionDescriptor.of(JAVA_INT, ADDRESS));
    private final MethodHandle loaded = kernel("GetModuleHandleW", FunctionDescriptor.of(ADDRESS, ADDRESS));
    private final MethodHandle errorMode =
            kernel("SetThreadErrorMode", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));

    @Override
    public MemorySegment open(Path file, Arena arena) {
        MemorySegment state = arena.allocate(CALL_STATE);
        MemorySegment library = load(file, state, arena);
        if (library.address() == 0) {
            int code = state.get(JAVA_INT, Natives.offset(CALL_STATE, "GetLastError"));
            String missing = code == MODULE_NOT_FOUND && file.isAbsolute() ? missingFor(file, arena) : "";
            throw SharedLibrary.refused(
                    file, describe(code, file, arena) + (missing.isEmpty() ? "" : "; it needs " + missing));
        }
        return library;
    }

    private MemorySegment load(Path file, MemorySegment state, Arena arena) {
        MemorySegment modeBefore = arena.allocate(JAVA_INT);
        Natives.call(errorMode, FAIL_WITHOUT_A_DIALOG, modeBefore);
        int places = SEARCH_DEFAULT_FOLDERS | (file.isAbsolute() ? SEARCH_ITS_OWN_FOLDER : 0);
        Object library = Natives.call(open, state, wide(file.normalize(), arena), MemorySegment.NULL, places);
        Natives.call(errorMode, modeBefore.get(JAVA_INT, 0), MemorySegment.NULL);
        return (MemorySegment) library;
    }

    private static String describe(int code, Path file, Arena arena) {
        MemorySegment text = arena.allocate(JAVA_SHORT, MESSAGE_CHARS);
        Natives.call(
                kernel(
                        "FormatMessageW",
                        FunctionDescriptor.of(
                                JAVA_INT, JAVA_INT, ADDRESS, JAVA_INT, JAVA_INT, ADDRESS, JAVA_INT, ADDRESS)),
                FROM_SYSTEM_WITHOUT_INSERTS,
                MemorySegment.NULL,
                code,
                0,
                text,
                MESSAGE_CHARS,
                MemorySegment.NULL);
        return text.getString(0, StandardCharsets.UTF_16LE)
                        .replace("%1", String.valueOf(file.getFileName()))
                        .replaceFirst("[.\\s]+$", "")
                + " (error " + code + ")";
    }

    /** Windows does not say which library it missed, so this goes through the imports. */
    private String missingFor(Path file, Arena arena) {
        Set<String> missing = new LinkedHashSet<>();
        Set<Path> seen = new HashSet<>(Set.of(file));
        Deque<Path> unread = new ArrayDeque<>(seen);
        try {
            while (!unread.isEmpty()) {
                for (Linkage.Name need :
                        Linkage.of(Files.readAllBytes(unread.remove())).needed()) {
                    Path beside = file.resolveSibling(need.text());
                    if (!Files.exists(beside) && !systemHas(need.text(), arena)) {
                        missing.add(need.text());
                    } else if (Files.exists(beside) && seen.add(beside)) {
                        unread.add(beside);
                    }
                }
            }
        } catch (IOException | IndexOutOfBoundsException | InvalidPathException e) {
            // Windows' own reason stands alone.
        }
        return String.join(", ", missing);
    }

    private boolean systemHas(String name, Arena arena) {
        MemorySegment library = load(Path.of(name), arena.allocate(CALL_STATE), arena);
        if (library.address() != 0) {
            close(library);
        }
        return library.address() != 0;
    }

    @Override
    public MemorySegment find(MemorySegment library, MemorySegment name) {
        return (MemorySegment) Natives.call(find, library, name);
    }

    @Override
    public void close(MemorySegment library) {
        Natives.call(close, library);
    }

    /** Windows never looks for a symbol in a library's dependencies. */
    @Override
    public boolean holds(MemorySegment library, MemorySegment symbol, Arena arena) {
        return true;
    }

    @Override
    public boolean isLoaded(Path file, Arena arena) {
        return ((MemorySegment) Natives.call(loaded, wide(file, arena))).address() != 0;
    }

    private static MemorySegment wide(Path file, Arena arena) {
        return arena.allocateFrom(file.toString(), StandardCharsets.UTF_16LE);
    }
}
