package dev.revolve.abi.description;

import dev.revolve.abi.model.Constants;
import dev.revolve.abi.model.Header;
import dev.revolve.abi.model.Pointer;
import dev.revolve.abi.model.Struct;
import dev.revolve.abi.model.Value;
import dev.revolve.api.hosttable.Doc;
import dev.revolve.api.hosttable.Length;
import dev.revolve.api.hosttable.Unsigned;

/** Describes {@code revolve_bot.h}. */
@Header("revolve_bot.h")
@Doc("""
    revolve_bot.h: all that a native bot of the arena needs. C11 or C++11, with nothing to link against.

    A bot is a shared library that exports GetInfo, Init or InitEx, Play and Dispose. For each team and match the
    host calls InitEx (or Init, if that is all there is), then Play at each control step, then Dispose exactly once.
    Those calls never overlap. A bot that crashes or overruns its time forfeits. `revolve new bot DIR` writes a whole
    example.

    The origin is the centre of the pitch and y points down. A bot always plays towards +x. Times are in seconds.
    Text is UTF-8 and ends in a zero. Colours are 0xAARRGGBB. No struct has padding.""")
public interface BotHeader {
    @Constants(prefix = "RV_", macros = true)
    enum Figure {
        @Value(1)
        BOT_VERSION,
        @Value(dev.revolve.api.arena.World.MAX_PODS)
        MAX_PODS
    }

    @Constants(prefix = "RV_", doc = "What a pod can do.")
    enum Action {
        MOVE,
        SHOOT
    }

    record BotInfo(
            @Doc("RV_BOT_VERSION; the host checks it before it reads anything else") @Unsigned
            int abiVersion,

            @Doc("sizeof(rv_bot_info)") @Unsigned int size,
            Pointer.Const<Character> name,
            Pointer.Const<Character> version,
            Pointer.Const<Character> author,
            @Doc("the smallest team that it can play") int leastPods,
            @Doc("and the largest") int mostPods) {}

    @Doc(
            "What stays the same during a match. Friction is the share of its speed that a body loses in a second, as a rate.")
    record GameInfo(
            @Unsigned int size,
            @Doc("in each team") int podCount,

            @Doc("for the team's randomness; a match repeats only if the bot uses no other") @Unsigned
            long seed,

            int ticksPerSecond,
            @Doc("from one Play to the next") int stepTicks,
            int matchTicks,

            @Doc("how long a pod that has shot or lost the ball can't take it")
            int cooldownTicks,

            float width,
            float height,

            @Doc("of the opening in the middle of the walls at -width / 2 and width / 2")
            float goalWidth,

            float podRadius,
            float podMass,
            float podFriction,
            float ballRadius,
            float ballMass,
            float ballFriction,

            @Doc("on a pod that moves with a vector of length 1")
            float moveForce,

            @Doc("what is left of that force with the ball") float carryFactor,

            @Doc("what a shot with a vector of length 1 adds to the shooter's velocity")
            float shootSpeed) {}

    @Struct
    @Doc("It lasts until Dispose returns, as does all that it points to.")
    interface BotSetup {
        @Unsigned
        int size();

        @Doc("the host's RV_BOT_VERSION")
        @Unsigned
        int version();

        @Doc("what each callback takes first")
        Pointer<Void> handle();

        Pointer.Const<GameInfo> game();

        @Doc("the user's text for the bot, or \"\"")
        Pointer.Const<Character> config();

        @Doc("not 0 if somebody may look at the drawing")
        int debug();

        @Unsigned
        int reserved();

        @Doc("These three draw during Play, on its thread, up to 4,096 shapes, which show until the next Play.")
        void circle(Pointer<Void> handle, float x, float y, float radius, @Unsigned int color);

        void line(Pointer<Void> handle, float x1, float y1, float x2, float y2, @Unsigned int color);

        void cross(Pointer<Void> handle, float x, float y, float size, @Unsigned int color);

        @Doc("Forfeits the match with a reason, once this call returns. Dispose still follows.")
        void fail(Pointer<Void> handle, Pointer.Const<Character> why);
    }

    record Vector(float x, float y) {}

    record Pod(
            Vector position,
            Vector velocity,
            int hasBall,
            @Doc("ticks until it can take the ball again") int cooldown,

            @Doc("written by the bot: RV_MOVE, as it starts, or RV_SHOOT")
            int action,

            @Doc("written by the bot; it starts as zero. Over length 1 it is shortened; not finite, it is zero")
            Vector vector) {}

    record Team(
            int score,
            int podCount,
            @Length(dev.revolve.api.arena.World.MAX_PODS) Pod[] pods) {}

    @Doc("The host writes all of it before each Play, and afterwards reads only the actions and vectors of teams[0].")
    record World(
            @Unsigned int size,
            int tick,
            Vector ballPosition,
            Vector ballVelocity,
            @Doc("the bot's own first") @Length(2) Team[] teams) {}
}
