package dev.revolve.arena;

import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.Session;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.World;
import dev.revolve.api.input.Input;

/** The player's own team: the player steers the pod that is nearest to the ball, and the others keep their places. */
final class Human implements Entrant, Session {
    static final String ID = "human";

    private static final BotInfo INFO = new BotInfo("You", "", "", 1, World.MAX_PODS);
    private static final float SWITCH_MARGIN = 60;

    private float steerX;
    private float steerY;
    private boolean shoot;
    private int steered;

    /** Takes the input of one tick. A shot waits for the next control step. */
    void listen(Input input, int side) {
        steerX = Pitch.forward(side) * input.axis("Left", "Right");
        steerY = input.axis("Up", "Down");
        shoot |= input.pressed("Shoot");
    }

    int steered() {
        return steered;
    }

    @Override
    public void play(World world) {
        World.Body ball = world.ball;
        for (int i = 0; i < world.own.size(); i++) {
            World.Pod pod = world.own.get(i);
            World.Pod current = world.own.get(steered);
            boolean nearer = pod.distanceTo(ball.x, ball.y) + SWITCH_MARGIN < current.distanceTo(ball.x, ball.y);
            steered = pod.hasBall || (nearer && !current.hasBall) ? i : steered;
        }
        for (int i = 0; i < world.own.size(); i++) {
            World.Pod pod = world.own.get(i);
            if (i != steered) {
                keepPlace(pod, ball, (i + 1f) / world.own.size());
            } else if (!shoot || !pod.hasBall) {
                pod.move(steerX, steerY);
            } else if (steerX == 0 && steerY == 0) {
                pod.shoot(Pitch.WIDTH / 2 - ball.x, -ball.y);
            } else {
                pod.shoot(steerX, steerY);
            }
        }
        shoot = false;
    }

    /** A share of the way from the ball to the own goal. */
    private static void keepPlace(World.Pod pod, World.Body ball, float share) {
        float x = ball.x + (-Pitch.WIDTH / 2 + 3 * Pitch.POD_RADIUS - ball.x) * share;
        float y = ball.y * (1 - 0.75f * share);
        pod.move((x - pod.x) / 30 - pod.vx / 150, (y - pod.y) / 30 - pod.vy / 150);
    }

    @Override
    public void init(Setup setup) {
        steered = 0;
        shoot = false;
    }

    @Override
    public void dispose() {}

    @Override
    public void abort() {}

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String bundleName() {
        return "";
    }

    @Override
    public BotInfo info() {
        return INFO;
    }

    @Override
    public Session newSession() {
        return this;
    }

    @Override
    public void report(String problem) {}
}
