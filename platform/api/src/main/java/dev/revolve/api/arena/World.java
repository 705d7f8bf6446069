package dev.revolve.api.arena;

import java.util.List;
import java.util.stream.Stream;

/**
 * The match as one team sees it. The arena writes all of it before each step, and afterwards reads only the actions of
 * {@link #own}. A vector longer than 1 is shortened, and one that is not finite counts as zero.
 */
public final class World {
    public static final int MAX_PODS = 6;

    /** Ticks since the match began. */
    public int tick;

    public int ownScore;
    public int otherScore;
    public final Body ball = new Body();
    public final List<Pod> own;
    public final List<Pod> others;

    public World(int podCount) {
        own = Stream.generate(Pod::new).limit(podCount).toList();
        others = Stream.generate(Pod::new).limit(podCount).toList();
    }

    /** A position and a velocity. */
    public static class Body {
        public float x;
        public float y;
        public float vx;
        public float vy;

        public final float distanceTo(float pointX, float pointY) {
            return (float) Math.sqrt((pointX - x) * (pointX - x) + (pointY - y) * (pointY - y));
        }
    }

    /** One player. At each step its action starts as moving with a vector of zero. */
    public static final class Pod extends Body {
        public boolean hasBall;

        /** Ticks until it can take the ball again. */
        public int cooldown;

        /** Whether its action is to shoot; otherwise it is to move. */
        public boolean shoots;

        public float actionX;
        public float actionY;

        /** Pushes the pod along a vector. */
        public void move(float alongX, float alongY) {
            shoots = false;
            actionX = alongX;
            actionY = alongY;
        }

        /** Shoots the ball along a vector, if the pod has it. The pod coasts. */
        public void shoot(float alongX, float alongY) {
            move(alongX, alongY);
            shoots = true;
        }
    }
}
