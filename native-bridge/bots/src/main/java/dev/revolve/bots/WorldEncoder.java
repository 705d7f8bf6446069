package dev.revolve.bots;

import dev.revolve.api.arena.GameInfo;
import dev.revolve.api.arena.World;
import dev.revolve.bots.guest.BotLayouts;
import dev.revolve.bots.guest.BotLayouts.Pod;
import dev.revolve.bots.guest.BotLayouts.Team;
import dev.revolve.bots.guest.BotLayouts.Vector;
import dev.revolve.spi.guest.Message;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Writes the game and the world as {@code revolve_bot.h} lays them out. What a bot is to write stays zero, which is RV_MOVE. */
final class WorldEncoder {
    private final ByteBuffer struct = allocateSized(BotLayouts.World.SIZEOF);

    static void putGame(Message request, GameInfo game) {
        ByteBuffer out = allocateSized(BotLayouts.GameInfo.SIZEOF);
        out.putInt(BotLayouts.GameInfo.POD_COUNT, game.podCount());
        out.putLong(BotLayouts.GameInfo.SEED, game.seed());
        out.putInt(BotLayouts.GameInfo.TICKS_PER_SECOND, game.ticksPerSecond());
        out.putInt(BotLayouts.GameInfo.STEP_TICKS, game.stepTicks());
        out.putInt(BotLayouts.GameInfo.MATCH_TICKS, game.matchTicks());
        out.putInt(BotLayouts.GameInfo.COOLDOWN_TICKS, game.cooldownTicks());
        out.putFloat(BotLayouts.GameInfo.WIDTH, game.width());
        out.putFloat(BotLayouts.GameInfo.HEIGHT, game.height());
        out.putFloat(BotLayouts.GameInfo.GOAL_WIDTH, game.goalWidth());
        out.putFloat(BotLayouts.GameInfo.POD_RADIUS, game.podRadius());
        out.putFloat(BotLayouts.GameInfo.POD_MASS, game.podMass());
        out.putFloat(BotLayouts.GameInfo.POD_FRICTION, game.podFriction());
        out.putFloat(BotLayouts.GameInfo.BALL_RADIUS, game.ballRadius());
        out.putFloat(BotLayouts.GameInfo.BALL_MASS, game.ballMass());
        out.putFloat(BotLayouts.GameInfo.BALL_FRICTION, game.ballFriction());
        out.putFloat(BotLayouts.GameInfo.MOVE_FORCE, game.moveForce());
        out.putFloat(BotLayouts.GameInfo.CARRY_FACTOR, game.carryFactor());
        out.putFloat(BotLayouts.GameInfo.SHOOT_SPEED, game.shootSpeed());
        request.putBytes(out.array());
    }

    void putWorld(Message request, World world) {
        struct.putInt(BotLayouts.World.TICK, world.tick);
        putBody(BotLayouts.World.BALL_POSITION, BotLayouts.World.BALL_VELOCITY, world.ball);
        putTeam(BotLayouts.World.TEAMS, world.ownScore, world.own);
        putTeam(BotLayouts.World.TEAMS + Team.SIZEOF, world.otherScore, world.others);
        request.putBytes(struct.array());
    }

    private void putTeam(int team, int score, List<World.Pod> pods) {
        struct.putInt(team + Team.SCORE, score).putInt(team + Team.POD_COUNT, pods.size());
        for (int i = 0; i < pods.size(); i++) {
            World.Pod pod = pods.get(i);
            int at = team + Team.PODS + i * Pod.SIZEOF;
            putBody(at + Pod.POSITION, at + Pod.VELOCITY, pod);
            struct.putInt(at + Pod.HAS_BALL, pod.hasBall ? 1 : 0).putInt(at + Pod.COOLDOWN, pod.cooldown);
        }
    }

    private void putBody(int position, int velocity, World.Body body) {
        struct.putFloat(position + Vector.X, body.x).putFloat(position + Vector.Y, body.y);
        struct.putFloat(velocity + Vector.X, body.vx).putFloat(velocity + Vector.Y, body.vy);
    }

    private static ByteBuffer allocateSized(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder()).putInt(0, size);
    }
}
