package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guest half of a native bot: it calls the library's functions for one team of one match. */
final class BotGuest implements GuestKind.Guest {
    private static final BotCall[] CALLS = BotCall.values();
    private static final MethodHandle GET_INFO = Natives.pointerTo(FunctionDescriptor.of(ADDRESS));
    private static final MethodHandle INIT = Natives.pointerTo(FunctionDescriptor.of(ADDRESS, ADDRESS));
    private static final MethodHandle PLAY = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS, ADDRESS));
    private static final MethodHandle DISPOSE = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS));
    private static final long POD_BYTES = BotAbi.POD.byteSize();
    private static final long FIRST_ACTION = Natives.offset(BotAbi.WORLD, "teams")
            + Natives.offset(BotAbi.TEAM, "pods")
            + Natives.offset(BotAbi.POD, "action");
    private static final String REMEDY = "Define it as revolve_bot.h declares it, and pack it again.";
    private static final int MAX_INFO_CHARS = 200;

    private final Arena arena = Arena.ofShared();
    private final BotCallbacks callbacks = new BotCallbacks();
    private final MemorySegment game = arena.allocate(BotAbi.GAME);
    private final MemorySegment setup = Abi.allocate(arena, BotAbi.SETUP);
    private final MemorySegment world = arena.allocate(BotAbi.WORLD);

    /** The guest outlives its calls, so they need not hold its arena open. */
    private final MemorySegment worldAddress = MemorySegment.ofAddress(world.address());

    private @Nullable SharedLibrary library;
    private MemorySegment play = MemorySegment.NULL;
    private MemorySegment dispose = MemorySegment.NULL;
    private @Nullable MemorySegment memory;
    private int podCount;

    BotGuest() {
        callbacks.fill(setup, arena);
        SharedLibrary.prepare();
    }

    @Override
    public void handle(Message request, Message reply) {
        callbacks.begin();
        try {
            switch (request.getChoice(CALLS)) {
                case OPEN -> open(Path.of(request.getText()), reply);
                case INIT -> init(request);
                case PLAY -> play(request, reply);
                case DISPOSE -> dispose();
            }
        } catch (Throwable e) {
            throw Natives.unexpected(e);
        }
        callbacks.requireNoFailure();
    }

    private void open(Path file, Message reply) throws Throwable {
        library = SharedLibrary.open(file);
        MemorySegment getInfo = require("GetInfo");
        play = require("Play");
        dispose = require("Dispose");
        if (library.find("InitEx").isEmpty() && library.find("Init").isEmpty()) {
            throw new CallFailure("its library exports neither Init nor InitEx", REMEDY);
        }
        MemorySegment info = ((MemorySegment) GET_INFO.invokeExact(getInfo)).reinterpret(BotAbi.INFO.byteSize());
        if (info.address() == 0) {
            throw new CallFailure("GetInfo returned NULL", REMEDY);
        }
        long version = Integer.toUnsignedLong(info.get(JAVA_INT, Natives.offset(BotAbi.INFO, "abi_version")));
        if (version != BotAbi.VERSION) {
            throw new CallFailure(
                    "it is built for version " + version + " of the bots' interface, which is "
                            + (version < BotAbi.VERSION ? "too old for" : "newer than") + " this host, at version "
                            + BotAbi.VERSION,
                    "Build it against this runtime's revolve_bot.h.");
        }
        if (info.get(JAVA_INT, Natives.offset(BotAbi.INFO, "size")) < info.byteSize()) {
            throw new CallFailure("the size in GetInfo's answer is not sizeof(rv_bot_info)", REMEDY);
        }
        for (String field : List.of("name", "version", "author")) {
            MemorySegment pointer = info.get(ADDRESS, Natives.offset(BotAbi.INFO, field));
            String text = pointer.address() == 0 ? "" : Natives.text(pointer);
            reply.putText(text.substring(0, Math.min(text.length(), MAX_INFO_CHARS)));
        }
        reply.putInt(info.get(JAVA_INT, Natives.offset(BotAbi.INFO, "least_pods")));
        reply.putInt(info.get(JAVA_INT, Natives.offset(BotAbi.INFO, "most_pods")));
    }

    private MemorySegment require(String function) {
        return requireNonNull(library)
                .find(function)
                .orElseThrow(() -> new CallFailure("its library does not export " + function, REMEDY));
    }

    private void init(Message request) throws Throwable {
        request.getBytes(game);
        podCount = game.get(JAVA_INT, Natives.offset(BotAbi.GAME, "pod_count"));
        setup.set(JAVA_INT, Natives.offset(BotAbi.SETUP, "version"), BotAbi.VERSION);
        setup.set(ADDRESS, Natives.offset(BotAbi.SETUP, "handle"), setup);
        setup.set(ADDRESS, Natives.offset(BotAbi.SETUP, "game"), game);
        setup.set(JAVA_INT, Natives.offset(BotAbi.SETUP, "debug"), request.getInt());
        setup.set(ADDRESS, Natives.offset(BotAbi.SETUP, "config"), arena.allocateFrom(request.getText()));
        Optional<MemorySegment> extended = requireNonNull(library).find("InitEx");
        memory = extended.isPresent()
                ? (MemorySegment) INIT.invokeExact(extended.get(), setup)
                : (MemorySegment) INIT.invokeExact(require("Init"), game);
    }

    private void play(Message request, Message reply) throws Throwable {
        request.getBytes(world);
        PLAY.invokeExact(play, requireNonNull(memory), worldAddress);
        for (int pod = 0; pod < podCount; pod++) {
            long action = FIRST_ACTION + pod * POD_BYTES;
            reply.putInt(world.get(JAVA_INT, action)).putLong(world.get(JAVA_LONG_UNALIGNED, action + Integer.BYTES));
        }
        callbacks.putShapes(reply);
    }

    private void dispose() throws Throwable {
        MemorySegment own = memory;
        memory = null;
        if (own != null) {
            DISPOSE.invokeExact(dispose, own);
        }
    }

    @Override
    public void close() {
        if (library != null) {
            library.close();
        }
        arena.close();
    }
}
