package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The guest half of a native scene: it calls the functions of one {@code rv_scene}. */
final class SceneGuest implements GuestKind.Guest {
    private static final SceneCall[] CALLS = SceneCall.values();
    private static final long ALIGNMENT = 64;
    private static final int QUAD_BYTES = 32;
    private static final int INSTANCE_BYTES = 64;

    // Those that return nothing are called as if they did, which every C calling convention allows.
    private static final MethodHandle SELF = Natives.pointerTo(FunctionDescriptor.of(JAVA_INT, ADDRESS));
    private static final MethodHandle SELF_AND_ONE =
            Natives.pointerTo(FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS));
    private static final MethodHandle RENDER = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, ADDRESS));

    private static final long VIEW_WIDTH = Abi.offset(Abi.CANVAS, "width");
    private static final long VIEW_HEIGHT = Abi.offset(Abi.CANVAS, "height");
    private static final long QUAD_MASK = Abi.offset(Abi.CANVAS, "quad_mask");
    private static final long QUAD_COUNT = Abi.offset(Abi.CANVAS, "quad_count");
    private static final long SIGNATURE = Abi.offset(Abi.CANVAS, "signature");
    private static final long COMMAND_CAPACITY = Abi.offset(Abi.CANVAS, "command_capacity");
    private static final long COMMAND_BYTES = Abi.offset(Abi.CANVAS, "command_bytes");
    private static final long QUADS = Abi.offset(Abi.CANVAS, "quads");
    private static final long COMMANDS = Abi.offset(Abi.CANVAS, "commands");
    private static final long INSTANCES = Abi.offset(Abi.CANVAS, "instances");
    private static final long INSTANCE_MASK = Abi.offset(Abi.CANVAS, "instance_mask");
    private static final long INSTANCE_COUNT = Abi.offset(Abi.CANVAS, "instance_count");
    private static final long SHADINGS = Abi.offset(Abi.CANVAS, "shadings");
    private static final long ELAPSED = Abi.offset(Abi.FRAME, "elapsed");
    private static final long TIME = Abi.offset(Abi.FRAME, "time");
    private static final long ALPHA = Abi.offset(Abi.FRAME, "alpha");

    private final Link link;
    private final Arena arena = Arena.ofShared();
    private final MemorySegment directFrame = arena.allocate(Abi.DIRECT_FRAME);
    private final HostTables tables;
    private final MemorySegment tick = arena.allocate(Abi.TICK);
    private final MemorySegment canvas = Abi.allocate(arena, Abi.CANVAS);
    private final MemorySegment frame = Abi.allocate(arena, Abi.FRAME);
    private final MemorySegment[] buffers = new MemorySegment[2 * Abi.BUFFERS_PER_PICTURE];
    private final @Nullable Arena[] mappings = new Arena[buffers.length];
    private @Nullable SharedLibrary library;
    private @Nullable SceneTable scene;
    private MemorySegment self = MemorySegment.NULL;

    SceneGuest(Link link) {
        this.link = link;
        tables = new HostTables(link, arena);
        SharedLibrary.prepare();
    }

    @Override
    public void handle(Message request, Message reply) {
        SceneCall call = request.getChoice(CALLS);
        tables.lastError = "";
        tables.gaveUp = false;
        tables.admit(Thread.currentThread());
        try {
            switch (call) {
                case OPEN -> reply.putInt(open(Path.of(request.getText()), request.getText()));
                case SHARE -> share(request.getInt(), request.getText(), request.getLong());
                case LOAD -> check(call, invoke(call, tables.host()));
                case CLEANUP, RESUME, CONTEXT_LOST, RELEASE -> {
                    invoke(call);
                    checkNotGivenUp(call);
                }
                case CONTEXT_CREATED, RENDER_DIRECT -> {
                    request.getBytes(directFrame);
                    check(call, invoke(call, directFrame));
                }
                case SAVE -> check(call, invoke(call));
                case UPDATE -> {
                    request.getBytes(tick);
                    reply.putInt(command(call, invoke(call, tick)));
                }
                case INPUT -> reply.putInt(command(call, input(request)));
                case RENDER -> render(request, reply);
                case RESTORE -> check(call, restore(request.getInt(), request.getBytes()));
            }
        } catch (Throwable e) {
            throw Natives.unexpected(e);
        } finally {
            tables.admit(null);
        }
    }

    private int open(Path file, String id) {
        library = SharedLibrary.open(file);
        SceneTable found = SceneTable.find(library, String.valueOf(file.getFileName()), id);
        scene = found;
        self = arena.allocate(Math.max(1, found.instanceSize()), ALIGNMENT);
        int present = 0;
        for (SceneCall call : CALLS) {
            present |= found.function(call).address() == 0 ? 0 : 1 << call.ordinal();
        }
        return present;
    }

    @SuppressWarnings("MustBeClosedChecker") // It is closed when it is replaced, or with the guest.
    private void share(int index, String name, long size) {
        Arena earlier = mappings[index];
        Arena mapping = Arena.ofShared();
        mappings[index] = mapping;
        buffers[index] = link.map(name, size, mapping);
        if (earlier != null) {
            earlier.close();
        }
    }

    private int input(Message request) throws Throwable {
        try (Arena scratch = Arena.ofConfined()) {
            MemorySegment event = Abi.allocate(scratch, Abi.EVENT);
            for (String field : List.of("type", "code", "repeat", "pad", "x", "y")) {
                event.set(JAVA_INT, Abi.offset(Abi.EVENT, field), request.getInt());
            }
            MemorySegment text = scratch.allocateFrom(request.getText());
            event.set(JAVA_LONG, Abi.offset(Abi.EVENT, "text_length"), text.byteSize() - 1);
            event.set(ADDRESS, Abi.offset(Abi.EVENT, "text"), text);
            return invoke(SceneCall.INPUT, event);
        }
    }

    private int restore(int version, byte[] bytes) throws Throwable {
        try (Arena scratch = Arena.ofConfined()) {
            MemorySegment state = Abi.allocate(scratch, Abi.STATE);
            MemorySegment content = scratch.allocate(bytes.length, ALIGNMENT).copyFrom(MemorySegment.ofArray(bytes));
            state.set(JAVA_INT, Abi.offset(Abi.STATE, "version"), version);
            state.set(JAVA_LONG, Abi.offset(Abi.STATE, "byte_count"), bytes.length);
            state.set(ADDRESS, Abi.offset(Abi.STATE, "bytes"), content);
            return invoke(SceneCall.RESTORE, state);
        }
    }

    private void render(Message request, Message reply) throws Throwable {
        int first = Abi.BUFFERS_PER_PICTURE * request.getInt();
        MemorySegment quads = buffers[first];
        MemorySegment commands = buffers[first + 1];
        MemorySegment instances = buffers[first + 2];
        canvas.set(JAVA_LONG, INSTANCES, instances.address());
        canvas.set(JAVA_INT, INSTANCE_MASK, (int) (instances.byteSize() / INSTANCE_BYTES) - 1);
        canvas.set(JAVA_INT, INSTANCE_COUNT, 0);
        canvas.set(JAVA_INT, SHADINGS, 0);
        canvas.set(JAVA_FLOAT, VIEW_WIDTH, request.getFloat());
        canvas.set(JAVA_FLOAT, VIEW_HEIGHT, request.getFloat());
        canvas.set(JAVA_INT, QUAD_MASK, (int) (quads.byteSize() / QUAD_BYTES) - 1);
        canvas.set(JAVA_INT, QUAD_COUNT, 0);
        canvas.set(JAVA_INT, SIGNATURE, 0);
        canvas.set(JAVA_LONG, COMMAND_CAPACITY, commands.byteSize());
        canvas.set(JAVA_LONG, COMMAND_BYTES, 0);
        canvas.set(JAVA_LONG, QUADS, quads.address());
        canvas.set(JAVA_LONG, COMMANDS, commands.address());
        frame.set(JAVA_FLOAT, ELAPSED, request.getFloat());
        frame.set(JAVA_DOUBLE, TIME, request.getDouble());
        frame.set(JAVA_FLOAT, ALPHA, request.getFloat());
        RENDER.invokeExact(function(SceneCall.RENDER), self, canvas, frame);
        checkNotGivenUp(SceneCall.RENDER);
        reply.putInt(canvas.get(JAVA_INT, QUAD_COUNT))
                .putLong(canvas.get(JAVA_LONG, COMMAND_BYTES))
                .putInt(canvas.get(JAVA_INT, INSTANCE_COUNT))
                .putInt(canvas.get(JAVA_INT, SIGNATURE));
    }

    private int invoke(SceneCall call) throws Throwable {
        return (int) SELF.invokeExact(function(call), self);
    }

    private int invoke(SceneCall call, MemorySegment argument) throws Throwable {
        return (int) SELF_AND_ONE.invokeExact(function(call), self, argument);
    }

    private MemorySegment function(SceneCall call) {
        return requireNonNull(scene).function(call);
    }

    private int command(SceneCall call, int returned) {
        check(call, Math.min(returned, Abi.OK));
        return returned;
    }

    private void checkNotGivenUp(SceneCall call) {
        check(call, tables.gaveUp ? Abi.FAIL : Abi.OK);
    }

    private void check(SceneCall call, int status) {
        if (status != Abi.OK) {
            String reason =
                    tables.lastError.isEmpty() ? "it returned " + status + " and gave no reason" : tables.lastError;
            throw new CallFailure(call.label() + " failed: " + reason, "Mend it and deploy it again.");
        }
    }

    @Override
    public void close() {
        if (library != null) {
            library.close();
        }
        Arrays.stream(mappings).filter(Objects::nonNull).forEach(Arena::close);
        arena.close();
    }
}
