package dev.revolve.bots.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.util.Objects.requireNonNull;

import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Guest;
import dev.revolve.spi.guest.Message;
import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.guest.SharedLibrary;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The guest half of a native bot: it calls the library's functions for one team of one match. */
final class BotGuest implements Guest {
    private static final BotCall[] CALLS = BotCall.values();
    private static final MethodHandle GET_INFO = Natives.pointerTo(FunctionDescriptor.of(ADDRESS));
    private static final MethodHandle INIT = Natives.pointerTo(FunctionDescriptor.of(ADDRESS, ADDRESS));
    private static final MethodHandle PLAY = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS, ADDRESS));
    private static final MethodHandle DISPOSE = Natives.pointerTo(FunctionDescriptor.ofVoid(ADDRESS));
    private static final long POD_BYTES = BotLayouts.Pod.SIZEOF;
    private static final long FIRST_ACTION = BotLayouts.World.TEAMS + BotLayouts.Team.PODS + BotLayouts.Pod.ACTION;
    private static final String REMEDY = "Define it as revolve_bot.h declares it, and pack it again.";
    private static final int MAX_INFO_CHARS = 200;

    private final Arena arena = Arena.ofShared();
    private final BotCallbacks callbacks = new BotCallbacks();
    private final MemorySegment game = arena.allocate(BotLayouts.GameInfo.SIZEOF, Long.BYTES);
    private final MemorySegment setup = Natives.allocateSized(arena, BotLayouts.BotSetup.SIZEOF);
    private final MemorySegment world = arena.allocate(BotLayouts.World.SIZEOF, Long.BYTES);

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
        MemorySegment info = ((MemorySegment) GET_INFO.invokeExact(getInfo)).reinterpret(BotLayouts.BotInfo.SIZEOF);
        if (info.address() == 0) {
            throw new CallFailure("GetInfo returned NULL", REMEDY);
        }
        long version = Integer.toUnsignedLong(info.get(JAVA_INT, BotLayouts.BotInfo.ABI_VERSION));
        if (version != BotLayouts.BOT_VERSION) {
            throw new CallFailure(
                    "it is built for version " + version + " of the bots' interface, which is "
                            + (version < BotLayouts.BOT_VERSION ? "too old for" : "newer than")
                            + " this host, at version "
                            + BotLayouts.BOT_VERSION,
                    "Build it against this runtime's revolve_bot.h.");
        }
        if (info.get(JAVA_INT, BotLayouts.BotInfo.SIZE) < info.byteSize()) {
            throw new CallFailure("the size in GetInfo's answer is not sizeof(rv_bot_info)", REMEDY);
        }
        for (int field : List.of(BotLayouts.BotInfo.NAME, BotLayouts.BotInfo.VERSION, BotLayouts.BotInfo.AUTHOR)) {
            MemorySegment pointer = info.get(ADDRESS, field);
            String text = pointer.address() == 0 ? "" : Natives.text(pointer);
            reply.putText(text.substring(0, Math.min(text.length(), MAX_INFO_CHARS)));
        }
        reply.putInt(info.get(JAVA_INT, BotLayouts.BotInfo.LEAST_PODS));
        reply.putInt(info.get(JAVA_INT, BotLayouts.BotInfo.MOST_PODS));
    }

    private MemorySegment require(String function) {
        return requireNonNull(library)
                .find(function)
                .orElseThrow(() -> new CallFailure("its library does not export " + function, REMEDY));
    }

    private void init(Message request) throws Throwable {
        request.getBytes(game);
        podCount = game.get(JAVA_INT, BotLayouts.GameInfo.POD_COUNT);
        setup.set(JAVA_INT, BotLayouts.BotSetup.VERSION, BotLayouts.BOT_VERSION);
        setup.set(ADDRESS, BotLayouts.BotSetup.HANDLE, setup);
        setup.set(ADDRESS, BotLayouts.BotSetup.GAME, game);
        setup.set(JAVA_INT, BotLayouts.BotSetup.DEBUG, request.getInt());
        setup.set(ADDRESS, BotLayouts.BotSetup.CONFIG, arena.allocateFrom(request.getText()));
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
