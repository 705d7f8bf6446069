package dev.revolve.bot.java;

import dev.revolve.api.arena.GameInfo;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.Team;
import dev.revolve.api.arena.World;
import java.util.SplittableRandom;

/** One pod goes for the ball, the last keeps goal, and the others run free or fall back. */
final class PassingTeam implements Team {
    private static final float PRESSURE_DISTANCE = 110;
    private static final float CLEAR_LANE = 45;
    private static final int RUN = 0xFF5B9BFF;
    private static final int SHOT = 0xFFFFB547;

    private final Setup setup;
    private final GameInfo game;
    private final float range;
    private final float goalX;
    private final SplittableRandom random;

    PassingTeam(Setup setup, float range) {
        this.setup = setup;
        this.range = range;
        game = setup.game();
        goalX = game.width() / 2;
        random = new SplittableRandom(game.seed());
    }

    @Override
    public void play(World world) {
        World.Body ball = world.ball;
        int chaser = 0;
        boolean attacking = false;
        for (int i = 0; i < world.own.size(); i++) {
            chaser = effort(world, i) < effort(world, chaser) ? i : chaser;
            attacking |= world.own.get(i).hasBall;
        }
        for (int i = 0; i < world.own.size(); i++) {
            World.Pod pod = world.own.get(i);
            float lane = (i % 2 == 0 ? -1 : 1) * game.height() / (4 + i / 2f);
            if (pod.hasBall) {
                carry(world, pod);
            } else if (i == chaser && !attacking) {
                float lead = Math.min(0.6f, pod.distanceTo(ball.x, ball.y) / 400);
                run(pod, ball.x + ball.vx * lead, ball.y + ball.vy * lead, 0.1f);
            } else if (isKeeper(world, i)) {
                run(pod, 45 - goalX, Math.clamp(ball.y / 2, -game.goalWidth() / 3, game.goalWidth() / 3), 0.2f);
            } else if (attacking) {
                run(pod, Math.min(ball.x + 260, goalX - 190), ball.y * lane > 0 && i < 2 ? -lane : lane, 0.2f);
            } else {
                run(pod, (ball.x - goalX) / 2, ball.y / 2 + (i < 2 ? 0 : lane / 2), 0.2f);
            }
        }
    }

    private static boolean isKeeper(World world, int index) {
        return index > 0 && index == world.own.size() - 1;
    }

    /** How ill placed a pod is to go for the ball. */
    private static float effort(World world, int index) {
        World.Pod pod = world.own.get(index);
        return pod.distanceTo(world.ball.x, world.ball.y) * (isKeeper(world, index) ? 2 : 1) + 4 * pod.cooldown;
    }

    private void carry(World world, World.Pod pod) {
        float post = game.goalWidth() / 2 - 2.5f * game.ballRadius();
        float aim = room(world, goalX, post) > room(world, goalX, -post) ? post : -post;
        boolean pressed = false;
        for (World.Pod other : world.others) {
            pressed |= other.cooldown == 0 && other.distanceTo(world.ball.x, world.ball.y) < PRESSURE_DISTANCE;
        }
        if (pod.distanceTo(goalX, 0) < range && (pressed || room(world, goalX, aim) > CLEAR_LANE)) {
            shoot(world, pod, goalX, aim + random.nextFloat(-8, 8));
            return;
        }
        World.Pod best = pod;
        for (World.Pod mate : world.own) {
            best = mate.x > best.x && room(world, mate.x, mate.y) > CLEAR_LANE ? mate : best;
        }
        if (!best.equals(pod) && (pressed || best.x > pod.x + 200)) {
            shoot(world, pod, best.x + best.vx / 3, best.y + best.vy / 3);
        } else if (pressed) {
            // Off the wall, at the goal's mirror image.
            float bank = room(world, pod.x + 200, game.height()) > room(world, pod.x + 200, -game.height()) ? 1 : -1;
            shoot(world, pod, goalX, bank * game.height());
        } else {
            run(pod, goalX, aim / 2, 0.2f);
        }
    }

    /** How near an opponent is to the ball's way to a point. */
    private static float room(World world, float x, float y) {
        World.Body ball = world.ball;
        float dx = x - ball.x;
        float dy = y - ball.y;
        float nearest = Float.MAX_VALUE;
        for (World.Pod other : world.others) {
            float along = ((other.x - ball.x) * dx + (other.y - ball.y) * dy) / (dx * dx + dy * dy + 1);
            if (along > 0) {
                float share = Math.min(along, 1);
                nearest = Math.min(nearest, other.distanceTo(ball.x + share * dx, ball.y + share * dy));
            }
        }
        return nearest;
    }

    private void shoot(World world, World.Pod pod, float x, float y) {
        float scale = game.shootSpeed() / Math.max(1, world.ball.distanceTo(x, y));
        pod.shoot((x - world.ball.x) * scale - pod.vx, (y - world.ball.y) * scale - pod.vy);
        if (setup.debug()) {
            setup.sketch().line(world.ball.x, world.ball.y, x, y, SHOT);
        }
    }

    /** Steers for a point, from where the pod will be in that many seconds. */
    private void run(World.Pod pod, float x, float y, float foresight) {
        pod.move((x - pod.x - pod.vx * foresight) / 20, (y - pod.y - pod.vy * foresight) / 20);
        if (setup.debug()) {
            setup.sketch().line(pod.x, pod.y, x, y, RUN);
            setup.sketch().cross(x, y, 6, RUN);
        }
    }
}
