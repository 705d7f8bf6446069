package dev.revolve.arena;

import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.Session;
import dev.revolve.api.arena.World;
import org.jspecify.annotations.Nullable;

/** One side of a match: its bot, and the world and the drawing as that bot sees them. */
final class Seat {
    final int side;
    final String id;
    final Drawing drawing;
    final World world;

    /** The version that is playing. */
    @Nullable
    Entrant entrant;

    /** Null before the bot has its place, and after it has left it. */
    @Nullable
    Session session;

    /** Why this side has forfeited, if it has. */
    @Nullable
    String forfeit;

    Seat(int side, String id, int podCount) {
        this.side = side;
        this.id = id;
        drawing = new Drawing(Pitch.forward(side));
        world = new World(podCount);
    }

    /** Rewrites the bot's whole world. */
    void show(Pitch pitch) {
        drawing.clear();
        world.tick = pitch.tick;
        world.ownScore = pitch.score[side];
        world.otherScore = pitch.score[1 - side];
        copy(pitch.ball, world.ball);
        for (int i = 0; i < pitch.podCount; i++) {
            show(pitch, side * pitch.podCount + i, world.own.get(i));
            show(pitch, (1 - side) * pitch.podCount + i, world.others.get(i));
        }
    }

    private void show(Pitch pitch, int index, World.Pod seen) {
        copy(pitch.bodies[index], seen);
        seen.hasBall = pitch.carrier == index;
        seen.cooldown = pitch.bodies[index].cooldown;
        seen.move(0, 0);
    }

    /** Adding zero turns -0 into 0, by which a bot could tell its side. */
    private void copy(Pitch.Body body, World.Body seen) {
        seen.x = Pitch.forward(side) * body.x + 0f;
        seen.y = body.y + 0f;
        seen.vx = Pitch.forward(side) * body.vx + 0f;
        seen.vy = body.vy + 0f;
    }

    /** Reads the bot's own actions, and nothing else. */
    void obey(Pitch pitch) {
        for (int i = 0; i < pitch.podCount; i++) {
            World.Pod order = world.own.get(i);
            Pitch.act(pitch.pod(side, i), order.shoots, Pitch.forward(side) * order.actionX, order.actionY);
        }
    }
}
