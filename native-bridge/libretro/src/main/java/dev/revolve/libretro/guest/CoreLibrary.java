package dev.revolve.libretro.guest;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Natives;
import dev.revolve.spi.guest.SharedLibrary;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The functions that a core exports, without their prefix {@code retro_}. */
final class CoreLibrary implements AutoCloseable {
    private static final MethodHandle PLAIN = Natives.pointerTo(FunctionDescriptor.ofVoid());
    private static final MethodHandle TAKING = Natives.pointerTo(FunctionDescriptor.ofVoid(JAVA_LONG));
    private static final MethodHandle VERSION = Natives.pointerTo(FunctionDescriptor.of(JAVA_INT));
    private static final MethodHandle SIZE = Natives.pointerTo(FunctionDescriptor.of(JAVA_LONG));
    private static final MethodHandle LOAD = Natives.pointerTo(FunctionDescriptor.of(JAVA_BOOLEAN, JAVA_LONG));
    private static final MethodHandle TRANSFER =
            Natives.pointerTo(FunctionDescriptor.of(JAVA_BOOLEAN, JAVA_LONG, JAVA_LONG));
    private static final MethodHandle PLUG = Natives.pointerTo(FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT));
    private static final MethodHandle MEMORY = Natives.pointerTo(FunctionDescriptor.of(JAVA_LONG, JAVA_INT));
    private static final List<String> NAMES = List.of(
            "api_version",
            "get_system_info",
            "get_system_av_info",
            "set_environment",
            "set_video_refresh",
            "set_audio_sample",
            "set_audio_sample_batch",
            "set_input_poll",
            "set_input_state",
            "set_controller_port_device",
            "init",
            "deinit",
            "load_game",
            "unload_game",
            "run",
            "reset",
            "serialize_size",
            "serialize",
            "unserialize",
            "get_memory_data",
            "get_memory_size");

    private final SharedLibrary library;
    private final Map<String, MemorySegment> functions = new HashMap<>();

    CoreLibrary(Path file) throws Throwable {
        library = SharedLibrary.open(file);
        for (String name : NAMES) {
            functions.put(
                    name,
                    library.find("retro_" + name)
                            .orElseThrow(() -> new CallFailure(
                                    file.getFileName() + " is no whole libretro core: it does not export retro_" + name,
                                    CoreGuest.TRY_ANOTHER)));
        }
        int version = (int) VERSION.invokeExact(find("api_version"));
        if (version != Libretro.API_VERSION) {
            throw new CallFailure(
                    "its core is for version " + version + " of libretro, and Revolve knows version "
                            + Libretro.API_VERSION,
                    CoreGuest.TRY_ANOTHER);
        }
    }

    private MemorySegment find(String name) {
        return requireNonNull(functions.get(name));
    }

    /** Calls any function that takes one word and gives nothing. */
    static void callAt(long function, long argument) throws Throwable {
        TAKING.invokeExact(MemorySegment.ofAddress(function), argument);
    }

    void call(String name) throws Throwable {
        PLAIN.invokeExact(find(name));
    }

    void call(String name, long pointer) throws Throwable {
        TAKING.invokeExact(find(name), pointer);
    }

    boolean loadGame(long info) throws Throwable {
        return (boolean) LOAD.invokeExact(find("load_game"), info);
    }

    void plugJoypad(int port) throws Throwable {
        PLUG.invokeExact(find("set_controller_port_device"), port, Libretro.DEVICE_JOYPAD);
    }

    long stateSize() throws Throwable {
        return (long) SIZE.invokeExact(find("serialize_size"));
    }

    boolean serialize(MemorySegment state) throws Throwable {
        return (boolean) TRANSFER.invokeExact(find("serialize"), state.address(), state.byteSize());
    }

    boolean unserialize(MemorySegment state) throws Throwable {
        return (boolean) TRANSFER.invokeExact(find("unserialize"), state.address(), state.byteSize());
    }

    /** Empty if the game has none. It may move or change its size from frame to frame. */
    MemorySegment memory(Libretro.Memory kind) throws Throwable {
        long size = (long) MEMORY.invokeExact(find("get_memory_size"), kind.ordinal());
        long address = size <= 0 ? 0 : (long) MEMORY.invokeExact(find("get_memory_data"), kind.ordinal());
        return address == 0 ? MemorySegment.NULL : Struct.MEMORY.asSlice(address, size);
    }

    @Override
    public void close() {
        library.close();
    }
}
