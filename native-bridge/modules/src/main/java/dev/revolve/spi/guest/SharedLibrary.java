package dev.revolve.spi.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A loaded library. The system's loader is called directly, to bind every symbol at once and to hear its reasons. */
public final class SharedLibrary implements AutoCloseable {
    /** The remedy for the usual refusal. */
    public static final String MISSING_DEPENDENCY = "Link what it needs statically, or pack those libraries with it.";

    private static final Loader LOADER = Natives.WINDOWS ? new WindowsLoader() : new PosixLoader();

    private final MemorySegment handle;

    private SharedLibrary(MemorySegment handle) {
        this.handle = handle;
    }

    interface Loader {
        MemorySegment open(Path file, Arena arena);

        MemorySegment find(MemorySegment library, MemorySegment name);

        /** Whether a symbol that was found through a library is in that library itself. */
        boolean holds(MemorySegment library, MemorySegment symbol, Arena arena);

        void close(MemorySegment library);

        boolean isLoaded(Path file, Arena arena);
    }

    /** Links the loader's own functions ahead of need. */
    public static void prepare() {
        isLoaded(Path.of("none"));
    }

    /** A bare file name is looked for where the system keeps its libraries. */
    public static SharedLibrary open(Path file) {
        try (Arena arena = Arena.ofConfined()) {
            return new SharedLibrary(LOADER.open(file, arena));
        }
    }

    /** Whether the process has it mapped. A bare file name matches a library that goes by that name. */
    public static boolean isLoaded(Path file) {
        try (Arena arena = Arena.ofConfined()) {
            return LOADER.isLoaded(file, arena);
        }
    }

    /** The same for every load of one mapped library. */
    public long identity() {
        return handle.address();
    }

    /** As {@link #find}, but not in the libraries that it depends on. */
    public Optional<MemorySegment> findOwn(String symbol) {
        try (Arena arena = Arena.ofConfined()) {
            return find(symbol).filter(address -> LOADER.holds(handle, address, arena));
        }
    }

    public Optional<MemorySegment> find(String symbol) {
        try (Arena arena = Arena.ofConfined()) {
            return Optional.of(LOADER.find(handle, arena.allocateFrom(symbol))).filter(found -> found.address() != 0);
        }
    }

    @Override
    public void close() {
        LOADER.close(handle);
    }

    static CallFailure refused(Path file, String reason) {
        Optional<String> mount = noexecMountOf(file);
        if (mount.isPresent()) {
            return new CallFailure(
                    "no library can be loaded from " + file.getParent() + ", because " + mount.get()
                            + " is mounted noexec",
                    "Mount it with exec, or give --home a folder on another disk.");
        }
        return new CallFailure(
                "the system can't load its library " + file.getFileName() + ": " + reason.replace(file + ": ", ""),
                MISSING_DEPENDENCY);
    }

    /** The loader itself says only that it failed to map a segment. */
    private static Optional<String> noexecMountOf(Path file) {
        try {
            Path real = file.toRealPath();
            // A line has the device, the folder, the type and the options. A later mount covers the earlier ones.
            return new String(Files.readAllBytes(Path.of("/proc/self/mounts")), UTF_8)
                    .lines()
                    .map(line -> Stream.of(line.split(" ", -1))
                            .map(word -> word.replace("\\040", " "))
                            .toList())
                    .filter(mount -> real.startsWith(mount.get(1)))
                    .reduce((_, later) -> later)
                    .filter(mount -> List.of(mount.get(3).split(",", -1)).contains("noexec"))
                    .map(mount -> mount.get(1));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static final class PosixLoader implements Loader {
        private static final int NOW_AND_LOCAL = Natives.LINUX ? 2 : 2 | 4;
        private static final int NO_LOAD = Natives.LINUX ? 4 : 0x10;

        private final MethodHandle open = Natives.libc("dlopen", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT));
        private final MethodHandle find = Natives.libc("dlsym", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS));
        private final MethodHandle close = Natives.libc("dlclose", FunctionDescriptor.of(JAVA_INT, ADDRESS));
        private final MethodHandle locate = Natives.libc("dladdr", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS));
        private final MethodHandle error = Natives.libc("dlerror", FunctionDescriptor.of(ADDRESS));

        @Override
        public MemorySegment open(Path file, Arena arena) {
            // Called once before, so that the JVM has no linking to do, which would clear the error, after the failure.
            Natives.call(error);
            MemorySegment library =
                    (MemorySegment) Natives.call(open, arena.allocateFrom(file.toString()), NOW_AND_LOCAL);
            if (library.address() == 0) {
                MemorySegment reason = (MemorySegment) Natives.call(error);
                throw refused(file, reason.address() == 0 ? "the loader gave no reason" : Natives.text(reason));
            }
            return library;
        }

        @Override
        public MemorySegment find(MemorySegment library, MemorySegment name) {
            return (MemorySegment) Natives.call(find, library, name);
        }

        @Override
        public boolean holds(MemorySegment library, MemorySegment symbol, Arena arena) {
            // A Dl_info, which begins with the file's name.
            MemorySegment place = arena.allocate(ADDRESS, 4);
            return (int) Natives.call(locate, symbol, place) != 0
                    && handleOf(place.get(ADDRESS, 0)) == library.address();
        }

        @Override
        public void close(MemorySegment library) {
            Natives.call(close, library);
        }

        @Override
        public boolean isLoaded(Path file, Arena arena) {
            return handleOf(arena.allocateFrom(file.toString())) != 0;
        }

        private long handleOf(MemorySegment name) {
            MemorySegment library = (MemorySegment) Natives.call(open, name, NOW_AND_LOCAL | NO_LOAD);
            if (library.address() != 0) {
                close(library);
            }
            return library.address();
        }
    }
}
