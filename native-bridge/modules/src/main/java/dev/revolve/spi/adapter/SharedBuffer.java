package dev.revolve.spi.adapter;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.guest.Natives;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Memory that the host owns and a guest can map by its name. */
public final class SharedBuffer implements Registration {
    private static final int CLOSE_ON_EXEC = 1;

    private final Arena arena = Arena.ofShared();
    private final MemorySegment memory;
    private final String name;
    private final Runnable release;

    /** For a guest in this process, which knows it by its address. */
    public SharedBuffer(long size) {
        memory = arena.allocate(size, 64);
        name = Long.toString(memory.address());
        release = () -> {};
    }

    /** For a child. Linux gives a file that exists only in memory, so that frames are never written to a disk. */
    public SharedBuffer(long size, Path folder) {
        try {
            Path file;
            if (Natives.LINUX) {
                int descriptor = (int) Natives.call(MemoryFiles.CREATE, arena.allocateFrom("revolve"), CLOSE_ON_EXEC);
                file = Path.of("/proc/" + ProcessHandle.current().pid() + "/fd/" + descriptor);
                release = () -> Natives.call(MemoryFiles.CLOSE, descriptor);
            } else {
                // Written out, since touching a hole of a mapped file is a crash when the disk is full.
                file = ScratchFolder.fill(
                        folder,
                        "a shared buffer",
                        into -> Files.write(into.resolve("buffer"), new byte[Math.toIntExact(size)]));
                release = () -> Folders.delete(requireNonNull(file.getParent()));
            }
            name = file.toString();
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                memory = channel.map(FileChannel.MapMode.READ_WRITE, 0, size, arena);
            }
        } catch (IOException e) {
            throw UserException.cannot("make a shared buffer", e);
        }
    }

    private static final class MemoryFiles {
        static final MethodHandle CREATE =
                Natives.libc("memfd_create", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT));
        static final MethodHandle CLOSE = Natives.libc("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
    }

    public MemorySegment memory() {
        return memory;
    }

    public String name() {
        return name;
    }

    @Override
    public void close() {
        arena.close();
        release.run();
    }
}
