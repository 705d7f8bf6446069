package dev.revolve.modules.child;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.spi.guest.Natives;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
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

    /** What a child prints under Wine when its module calls {@code exit}. */
    public static final String EXIT_NOTE = "revolve: exit was called";

    private static final int EXTENDED_LIMITS = 9;
    private static final int EXTENDED_LIMITS_BYTES = 144;
    private static final int LIMIT_FLAGS = 16;
    private static final int KILL_ON_JOB_CLOSE = 0x2000;
    private static final int COUNTERS_BYTES = 72;
    private static final int PAGEFILE_USAGE = 56;
    private static final long THIS_PROCESS = -1;

    private WindowsChild() {}

    private static final class Counters {
        static final MethodHandle READ = Natives.kernel(
                "K32GetProcessMemoryInfo", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, ADDRESS, JAVA_INT));
    }

    /** Wine ends a process whose stack has overflowed with status 0, so there that status alone proves nothing. */
    public static boolean isWine() {
        return Natives.WINDOWS
                && SymbolLookup.libraryLookup("ntdll", Arena.global())
                        .find("wine_get_version")
                        .isPresent();
    }

    /** Joins a new job, whose only handle closes when this process ends. Windows then ends all that it has started. */
    static void enterJob() {
        Object job = Natives.call(
                Natives.kernel("CreateJobObjectW", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG)), 0L, 0L);
        MemorySegment limits = Arena.global().allocate(EXTENDED_LIMITS_BYTES, Long.BYTES);
        limits.set(JAVA_INT, LIMIT_FLAGS, KILL_ON_JOB_CLOSE);
        Natives.call(
                Natives.kernel(
                        "SetInformationJobObject",
                        FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, ADDRESS, JAVA_INT)),
                job,
                EXTENDED_LIMITS,
                limits,
                EXTENDED_LIMITS_BYTES);
        Natives.call(
                Natives.kernel("AssignProcessToJobObject", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG)),
                job,
                THIS_PROCESS);
    }

    /** The private memory that the system has promised this process. */
    static long committedBytes() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment counters = arena.allocate(COUNTERS_BYTES, Long.BYTES);
            Natives.call(Counters.READ, THIS_PROCESS, counters, COUNTERS_BYTES);
            return counters.get(JAVA_LONG, PAGEFILE_USAGE);
        }
    }

    private static void noteExit(SymbolLookup current, SymbolLookup old) {
        // Java's launcher also calls exit, from a daemon thread, once Wine has ended a thread that overflowed.
        Runnable note = () -> System.err.println(Thread.currentThread().isDaemon() ? "" : "\n" + EXIT_NOTE);
        try {
            MemorySegment stub = Linker.nativeLinker()
                    .upcallStub(
                            MethodHandles.publicLookup()
                                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                                    .bindTo(note),
                            FunctionDescriptor.ofVoid(),
                            Arena.global());
            FunctionDescriptor register = FunctionDescriptor.of(JAVA_INT, ADDRESS);
            call(current, "_crt_atexit", register, stub);
            call(old, "_onexit", register, stub);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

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
        Natives.call(Natives.kernel("SetErrorMode", ONE_INT), NO_ERROR_DIALOGS);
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
        if (isWine()) {
            noteExit(current, old);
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
