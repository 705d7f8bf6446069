package dev.revolve.modules.library;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.util.Objects.requireNonNull;

import dev.revolve.api.library.LibraryException;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.guest.SharedLibrary;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** One counted load of a library, with those of its bundle that it depends on. */
final class LibraryLoad {
    private static final MethodHandle POINTER_FOR_FLAG =
            Natives.pointerTo(FunctionDescriptor.of(ADDRESS, JAVA_BOOLEAN));
    private static final MethodHandle TAKES_FLAG = Natives.pointerTo(FunctionDescriptor.ofVoid(JAVA_BOOLEAN));

    final CrashMarks.Mark mark;
    private final Bundle bundle;
    private final LoadCounts counts;
    private final Faults faults;
    private final Deque<SharedLibrary> mapped = new ArrayDeque<>();
    private @Nullable SharedLibrary library;
    private String fileName = "";

    LibraryLoad(Bundle bundle, CrashMarks.Mark mark, LoadCounts counts, Faults faults) {
        this.bundle = bundle;
        this.mark = mark;
        this.counts = counts;
        this.faults = faults;
    }

    /** Maps a dependency, or last the library itself. */
    void map(Path file, String name) {
        mark.enter();
        try {
            library = SharedLibrary.open(file);
            mapped.push(library);
            fileName = name;
        } catch (CallFailure e) {
            throw new LibraryException(
                    e.problem() + ". "
                            + (e.remedy().equals(SharedLibrary.MISSING_DEPENDENCY)
                                    ? "Pack what it needs with it, and give each of those libraries a SONAME"
                                    : e.remedy()),
                    e);
        } finally {
            mark.leave();
        }
    }

    /** Counts the load, and tells a library that has opted in. */
    void announce() {
        counts.add(
                library(),
                first -> library().findOwn("rv_library_load").ifPresent(hook -> {
                    MemorySegment refusal = (MemorySegment) call(POINTER_FOR_FLAG, hook, first);
                    if (refusal.address() != 0) {
                        throw new LibraryException(fileName + " refused to be loaded: " + Natives.text(refusal));
                    }
                }));
    }

    void giveBack() {
        counts.remove(
                library(),
                last -> library().findOwn("rv_library_unload").ifPresent(hook -> call(TAKES_FLAG, hook, last)));
        unmap();
    }

    void unmap() {
        mark.enter();
        mapped.forEach(SharedLibrary::close);
        mark.close();
    }

    /** Leaves the library mapped for good, since unloading it under a call would crash. */
    void abandon() {
        mark.close();
        faults.report(new FaultException(Fault.of(
                bundle,
                "its library " + fileName + " stays loaded, since a call into it has not returned",
                "End the threads that call it before you close it.")));
    }

    Object call(MethodHandle function, Object... arguments) {
        mark.enter();
        try {
            return Natives.call(function, arguments);
        } finally {
            mark.leave();
        }
    }

    SharedLibrary library() {
        return requireNonNull(library);
    }

    String fileName() {
        return fileName;
    }

    int count() {
        return counts.of(library());
    }
}
