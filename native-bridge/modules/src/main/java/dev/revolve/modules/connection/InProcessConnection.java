package dev.revolve.modules.connection;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.revolve.launcher.support.Threads;
import dev.revolve.modules.child.ProcessFamily;
import dev.revolve.spi.adapter.Connection;
import dev.revolve.spi.adapter.SharedBuffer;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Guest;
import dev.revolve.spi.guest.GuestKind;
import dev.revolve.spi.guest.Handler;
import dev.revolve.spi.guest.Link;
import dev.revolve.spi.guest.Message;
import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.stage.SceneFailure;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A guest on the calling thread. A crash there ends the game, so each call is marked for the next start to see. */
final class InProcessConnection implements Connection, Link {
    private static final Duration THREAD_EXIT_DEADLINE = Duration.ofSeconds(2);

    private final Handler host;
    private final CrashMarks.Mark mark;
    private final Guest guest;
    private final Message guestReply = new Message();
    private final Message hostReply = new Message();
    private final @Nullable Path systemThread = systemThread();

    InProcessConnection(GuestKind kind, Handler host, CrashMarks.Mark mark) {
        this.host = host;
        this.mark = mark;
        guest = kind.create(this);
    }

    @Override
    public Message call(Message request, String label) {
        mark.enter();
        try {
            guest.handle(request.flip(), guestReply.clear());
            return guestReply.flip();
        } catch (CallFailure e) {
            throw new SceneFailure(e.problem(), e.remedy());
        } finally {
            mark.leave();
        }
    }

    @Override
    public Message call(Message request) {
        host.handle(request.flip(), hostReply.clear());
        return hostReply.flip();
    }

    @Override
    public SharedBuffer share(long size) {
        return new SharedBuffer(size);
    }

    @Override
    public MemorySegment map(String name, long size, Arena arena) {
        return MemorySegment.ofAddress(Long.parseLong(name)).reinterpret(size, arena, null);
    }

    @Override
    public void endStartedProcesses() {
        try {
            for (String pid :
                    Files.readString(Path.of("/proc/thread-self/children")).split(" ", -1)) {
                if (!pid.isBlank()) {
                    ProcessHandle.of(Long.parseLong(pid)).ifPresent(started -> {
                        ProcessFamily.killTree(started);
                        Threads.start(
                                "revolve-reap",
                                () -> Natives.call(
                                        Natives.libc(
                                                "waitpid",
                                                FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_INT)),
                                        (int) started.pid(),
                                        0L,
                                        0));
                    });
                }
            }
        } catch (IOException e) {
            // Only Linux tells which thread started a process.
        }
    }

    @Override
    public Optional<ProcessHandle> process() {
        return Optional.empty();
    }

    @Override
    public void close() {
        awaitSystemThread();
        mark.enter();
        guest.close();
        mark.close();
    }

    /** A Java thread counts as ended before the system has run its thread-local destructors, which are the library's. */
    private void awaitSystemThread() {
        long start = System.nanoTime();
        do {
            LockSupport.parkNanos(
                    Duration.ofMillis(systemThread == null ? 50 : 1).toNanos());
        } while (systemThread != null
                && Files.exists(systemThread)
                && System.nanoTime() - start < THREAD_EXIT_DEADLINE.toNanos());
    }

    private static @Nullable Path systemThread() {
        try {
            return Natives.LINUX ? Path.of("/proc/thread-self").toRealPath() : null;
        } catch (IOException e) {
            return null;
        }
    }
}
