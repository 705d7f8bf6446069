package dev.revolve.modules.guest;

import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;

/** The structs of {@code revolve.h}, under their C names. A test holds them to the C compiler's. */
public final class Abi {
    public static final int MAJOR = 1;
    public static final int MINOR = 0;
    public static final String ENTRY_POINT = "rv_entry";
    public static final int OK = 0;
    public static final int FAIL = -1;
    public static final int DOWN = 1;
    public static final int PRESSED = 2;
    public static final int RELEASED = 4;
    public static final int BOTH_SIDES = 1;
    public static final int UNLIT = 2;

    /** Quads, commands and instances. */
    public static final int BUFFERS_PER_PICTURE = 3;

    /** {@code RV_SHAPE_*}, in order. */
    public enum Shape {
        BOX,
        PLANE,
        SPHERE,
        CYLINDER,
        CONE
    }

    /** The sets of named values, in order. */
    public enum ValueSet {
        ARGUMENTS,
        RESULT,
        SHARED,
        OUTGOING
    }

    public static final StructLayout PAD = structLayout(
                    u32("connected"),
                    sequenceLayout(6, JAVA_FLOAT).withName("axes"),
                    sequenceLayout(32, JAVA_BYTE).withName("buttons"))
            .withName("rv_pad");

    public static final StructLayout TICK = structLayout(
                    u32("size"),
                    f32("seconds"),
                    u64("count"),
                    f32("mouse_x"),
                    f32("mouse_y"),
                    f32("wheel"),
                    u32("reserved"),
                    sequenceLayout(8, JAVA_BYTE).withName("buttons"),
                    sequenceLayout(256, JAVA_BYTE).withName("keys"),
                    f32("mouse_dx"),
                    f32("mouse_dy"),
                    sequenceLayout(4, PAD).withName("pads"),
                    sequenceLayout(32, JAVA_BYTE).withName("actions"),
                    sequenceLayout(32, JAVA_FLOAT).withName("action_values"))
            .withName("rv_tick");

    static final StructLayout EVENT = structLayout(
                    u32("size"),
                    u32("type"),
                    u32("code"),
                    u32("repeat"),
                    f32("x"),
                    f32("y"),
                    u64("text_length"),
                    pointer("text"),
                    u32("pad"),
                    u32("reserved"))
            .withName("rv_event");

    public static final StructLayout DIRECT_FRAME = structLayout(
                    u32("size"),
                    u32("width"),
                    u32("height"),
                    u32("framebuffer"),
                    JAVA_DOUBLE.withName("time"),
                    u64("native_window"),
                    pointer("find_function"))
            .withName("rv_direct_frame");

    static final StructLayout INTERFACE = structLayout(
                    pointer("name"), pointer("table"), u32("version"), u32("reserved"))
            .withName("rv_interface");

    static final StructLayout HOST = structLayout(u32("size"), u32("interface_count"), pointer("interfaces"))
            .withName("rv_host");

    static final StructLayout CANVAS = structLayout(
                    u32("size"),
                    f32("width"),
                    f32("height"),
                    u32("quad_mask"),
                    u32("quad_count"),
                    u32("signature"),
                    u64("command_capacity"),
                    u64("command_bytes"),
                    pointer("quads"),
                    pointer("commands"),
                    pointer("instances"),
                    u32("instance_mask"),
                    u32("instance_count"),
                    u32("shadings"),
                    u32("reserved"))
            .withName("rv_canvas");

    static final StructLayout FRAME = structLayout(
                    u32("size"), f32("elapsed"), JAVA_DOUBLE.withName("time"), f32("alpha"), u32("reserved"))
            .withName("rv_frame");

    static final StructLayout STATE = structLayout(u32("size"), u32("version"), u64("byte_count"), pointer("bytes"))
            .withName("rv_state");

    static final StructLayout SCENE = structLayout(
                    u32("size"),
                    u32("instance_size"),
                    pointer("id"),
                    pointer("load"),
                    pointer("cleanup"),
                    pointer("update"),
                    pointer("render"),
                    pointer("input"),
                    pointer("save"),
                    pointer("restore"),
                    pointer("resume"),
                    pointer("context_created"),
                    pointer("render_direct"),
                    pointer("context_lost"),
                    pointer("release"))
            .withName("rv_scene");

    static final StructLayout MODULE = structLayout(
                    u32("abi_major"), u32("abi_minor"), u32("size"), u32("scene_count"), pointer("scenes"))
            .withName("rv_module");

    private Abi() {}

    public static long offset(StructLayout struct, String field) {
        return Natives.offset(struct, field);
    }

    /** A zeroed struct with its size filled in. */
    static MemorySegment allocate(Arena arena, StructLayout struct) {
        MemorySegment memory = arena.allocate(struct);
        memory.set(JAVA_INT, offset(struct, "size"), (int) struct.byteSize());
        return memory;
    }

    private static MemoryLayout u32(String name) {
        return JAVA_INT.withName(name);
    }

    private static MemoryLayout u64(String name) {
        return JAVA_LONG.withName(name);
    }

    private static MemoryLayout f32(String name) {
        return JAVA_FLOAT.withName(name);
    }

    private static MemoryLayout pointer(String name) {
        return ADDRESS.withName(name);
    }
}
