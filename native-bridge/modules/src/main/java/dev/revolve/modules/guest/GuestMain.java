package dev.revolve.modules.guest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The child JVM. It readies one guest, serves it over its pipes, and never outlives its parent. */
public final class GuestMain implements Link {
    private static final long PARENT_CHECK_NANOS = Duration.ofMillis(200).toNanos();

    private final Wire wire;

    private GuestMain(Wire wire) {
        this.wire = wire;
    }

    /**
     * The arguments are the kind of guest and the parent's process id. With none, it only gets ready, which is how the
     * build makes the JVM's ahead-of-time cache for children.
     */
    public static void main(String[] arguments) {
        Wire wire = ProcessPipes.take();
        if (arguments.length == 0) {
            Arrays.stream(GuestKind.values())
                    .forEach(kind -> kind.create(new GuestMain(wire)).close());
            return;
        }
        long parent = Long.parseLong(arguments[1]);
        Thread.ofPlatform().daemon().start(() -> endWith(parent));
        GuestKind kind = GuestKind.valueOf(arguments[0]);
        kind.runChild(() -> serve(wire, kind));
    }

    private static void serve(Wire wire, GuestKind kind) {
        Handler guest = kind.create(new GuestMain(wire));
        try {
            while (true) {
                wire.serve(guest);
            }
        } catch (IOException e) {
            ProcessPipes.exit();
        }
    }

    /** The pipes tell of the parent's end only while the module is not stuck. */
    private static void endWith(long parent) {
        if (Natives.WINDOWS) {
            // There, asking for the parent lists every process, and waiting for one costs nothing.
            ProcessHandle.of(parent).ifPresent(found -> found.onExit().join());
            ProcessPipes.exit();
        }
        while (ProcessHandle.current()
                .parent()
                .filter(found -> found.pid() == parent && found.isAlive())
                .isPresent()) {
            LockSupport.parkNanos(PARENT_CHECK_NANOS);
        }
        ProcessPipes.exit();
    }

    @Override
    public Message call(Message request) {
        try {
            return wire.call(request, (_, _) -> {
                throw new CallFailure("the host called a guest that was waiting for it", "");
            });
        } catch (IOException e) {
            ProcessPipes.exit();
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public MemorySegment map(String name, long size, Arena arena) {
        try (FileChannel file = FileChannel.open(Path.of(name), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return file.map(FileChannel.MapMode.READ_WRITE, 0, size, arena);
        } catch (IOException e) {
            throw new CallFailure("its process can't map a shared buffer: " + e, "Check the free memory.");
        }
    }
}
