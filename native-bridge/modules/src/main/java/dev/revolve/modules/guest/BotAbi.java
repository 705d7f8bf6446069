package dev.revolve.modules.guest;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.util.Arrays;

/** The structs of {@code revolve_bot.h}, under their C names. A test holds them to the C compiler's. */
public final class BotAbi {
    public static final int VERSION = 1;
    public static final int MAX_PODS = 6;
    public static final int MAX_SHAPES = 4096;
    public static final int MOVE = 0;
    public static final int SHOOT = 1;

    /** The callbacks that draw, in order. In a reply each is its index, four floats and a colour. */
    public enum Shape {
        CIRCLE,
        LINE,
        CROSS
    }

    static final StructLayout INFO = struct(
            "rv_bot_info",
            of(JAVA_INT, "abi_version size"),
            of(ADDRESS, "name version author"),
            of(JAVA_INT, "least_pods most_pods"));

    public static final StructLayout GAME = struct(
            "rv_game_info",
            of(JAVA_INT, "size pod_count"),
            of(JAVA_LONG, "seed"),
            of(JAVA_INT, "ticks_per_second step_ticks match_ticks cooldown_ticks"),
            of(JAVA_FLOAT, "width height goal_width pod_radius pod_mass pod_friction"),
            of(JAVA_FLOAT, "ball_radius ball_mass ball_friction move_force carry_factor shoot_speed"));

    static final StructLayout SETUP = struct(
            "rv_bot_setup",
            of(JAVA_INT, "size version"),
            of(ADDRESS, "handle game config"),
            of(JAVA_INT, "debug reserved"),
            of(ADDRESS, "circle line cross fail"));

    static final StructLayout VECTOR = struct("rv_vector", of(JAVA_FLOAT, "x y"));

    public static final StructLayout POD = struct(
            "rv_pod", of(VECTOR, "position velocity"), of(JAVA_INT, "has_ball cooldown action"), of(VECTOR, "vector"));

    public static final StructLayout TEAM =
            struct("rv_team", of(JAVA_INT, "score pod_count"), of(MemoryLayout.sequenceLayout(MAX_PODS, POD), "pods"));

    public static final StructLayout WORLD = struct(
            "rv_world",
            of(JAVA_INT, "size tick"),
            of(VECTOR, "ball_position ball_velocity"),
            of(MemoryLayout.sequenceLayout(2, TEAM), "teams"));

    private BotAbi() {}

    private static MemoryLayout[] of(MemoryLayout type, String names) {
        return Arrays.stream(names.split(" ", -1)).map(type::withName).toArray(MemoryLayout[]::new);
    }

    private static StructLayout struct(String name, MemoryLayout[]... fields) {
        return MemoryLayout.structLayout(
                        Arrays.stream(fields).flatMap(Arrays::stream).toArray(MemoryLayout[]::new))
                .withName(name);
    }
}
