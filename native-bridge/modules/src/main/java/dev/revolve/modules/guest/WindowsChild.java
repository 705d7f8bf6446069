package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.Map;
import java.util.Optional;

/** What is particular to a child process on Windows. */
public final class WindowsChild {
    private static final int BINARY = 0x8000;
    private static final int UNBUFFERED = 4;
    private static final int NO_ERROR_DIALOGS = 0x8003;
    private static final int OLD_FILE_BYTES = 48;
    private static final FunctionDescriptor ONE_INT = FunctionDescriptor.of(JAVA_INT, JAVA_INT);
    private static final FunctionDescriptor TWO_INTS = FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT);

    private static final Map<Integer, String> ENDS = Map.of(
            3, "an abort, or exit(3)",
            0xC0000005, "EXCEPTION_ACCESS_VIOLATION",
            0xC000001D, "EXCEPTION_ILLEGAL_INSTRUCTION",
            0xC0000094, "EXCEPTION_INT_DIVIDE_BY_ZERO",
            0xC00000FD, "a stack overflow",
            0xC0000374, "a corrupt heap",
            0xC0000409, "an abort, or an overrun of the stack",
            0xE06D7363, "a C++ exception");

    private WindowsChild() {}

    /** What an exit status means, if it is not one that a module would choose. */
    public static Optional<String> explain(int status) {
        return Optional.ofNullable(ENDS.get(status))
                .or(() -> status >>> 28 == 0xC ? Optional.of("exception 0x%08X".formatted(status)) : Optional.empty());
    }

    /**
     * Sends standard output to standard error, and readies the wire's two descriptors. There are two C libraries, each
     * with descriptors and buffers of its own: the JVM and MSVC use the new one, and MinGW the old.
     */
    static void redirect(int wireIn, int wireOut) {
        Natives.call(WindowsLoader.kernel("SetErrorMode", ONE_INT), NO_ERROR_DIALOGS);
        SymbolLookup current = SymbolLookup.libraryLookup("ucrtbase", Arena.global());
        SymbolLookup old = SymbolLookup.libraryLookup("msvcrt", Arena.global());
        call(current, "_setmode", TWO_INTS, wireIn, BINARY);
        call(current, "_setmode", TWO_INTS, wireOut, BINARY);
        for (int descriptor = 0; descriptor < 2; descriptor++) {
            // Both have the same handle, so both forget it before its number can be given out again.
            call(current, "_close", ONE_INT, descriptor);
            call(old, "_close", ONE_INT, descriptor);
            call(old, "_dup2", TWO_INTS, 2, descriptor);
            call(current, "_dup2", TWO_INTS, 2, descriptor);
        }
        long oldFiles = ((MemorySegment) call(old, "__iob_func", FunctionDescriptor.of(ADDRESS))).address();
        for (int stream = 1; stream <= 2; stream++) {
            unbuffer(current, call(current, "__acrt_iob_func", FunctionDescriptor.of(ADDRESS, JAVA_INT), stream));
            unbuffer(old, MemorySegment.ofAddress(oldFiles + (long) stream * OLD_FILE_BYTES));
        }
    }

    /** Windows has no buffering by lines. */
    private static void unbuffer(SymbolLookup library, Object file) {
        call(
                library,
                "setvbuf",
                FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG),
                file,
                MemorySegment.NULL,
                UNBUFFERED,
                0L);
    }

    private static Object call(SymbolLookup library, String name, FunctionDescriptor type, Object... arguments) {
        return Natives.call(Linker.nativeLinker().downcallHandle(library.findOrThrow(name), type), arguments);
    }
}
