package dev.revolve.modules.bots;

import dev.revolve.api.arena.GameInfo;
import dev.revolve.api.arena.World;
import dev.revolve.modules.guest.Abi;
import dev.revolve.modules.guest.BotAbi;
import dev.revolve.modules.guest.Message;
import java.lang.foreign.StructLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Writes the game and the world as {@code revolve_bot.h} lays them out. */
final class WorldEncoder {
    private static final int FIRST_TEAM = (int) Abi.offset(BotAbi.WORLD, "teams");
    private static final int TEAM_BYTES = (int) BotAbi.TEAM.byteSize();

    private final ByteBuffer struct = allocate(BotAbi.WORLD);

    static void putGame(Message request, GameInfo game) {
        ByteBuffer out = allocate(BotAbi.GAME);
        out.putInt(out.capacity()).putInt(game.podCount()).putLong(game.seed());
        out.putInt(game.ticksPerSecond())
                .putInt(game.stepTicks())
                .putInt(game.matchTicks())
                .putInt(game.cooldownTicks());
        out.putFloat(game.width()).putFloat(game.height()).putFloat(game.goalWidth());
        out.putFloat(game.podRadius()).putFloat(game.podMass()).putFloat(game.podFriction());
        out.putFloat(game.ballRadius()).putFloat(game.ballMass()).putFloat(game.ballFriction());
        out.putFloat(game.moveForce()).putFloat(game.carryFactor()).putFloat(game.shootSpeed());
        request.putBytes(out.array());
    }

    void putWorld(Message request, World world) {
        struct.clear().putInt(struct.capacity()).putInt(world.tick);
        putBody(world.ball);
        putTeam(FIRST_TEAM, world.ownScore, world.own);
        putTeam(FIRST_TEAM + TEAM_BYTES, world.otherScore, world.others);
        request.putBytes(struct.array());
    }

    private void putTeam(int at, int score, List<World.Pod> pods) {
        struct.position(at).putInt(score).putInt(pods.size());
        for (int i = 0; i < pods.size(); i++) {
            World.Pod pod = pods.get(i);
            putBody(pod);
            struct.putInt(pod.hasBall ? 1 : 0)
                    .putInt(pod.cooldown)
                    .putInt(BotAbi.MOVE)
                    .putLong(0);
        }
    }

    private void putBody(World.Body body) {
        struct.putFloat(body.x).putFloat(body.y).putFloat(body.vx).putFloat(body.vy);
    }

    private static ByteBuffer allocate(StructLayout layout) {
        return ByteBuffer.allocate((int) layout.byteSize()).order(ByteOrder.nativeOrder());
    }
}
