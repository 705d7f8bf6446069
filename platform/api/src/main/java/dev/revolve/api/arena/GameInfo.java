package dev.revolve.api.arena;

/**
 * What stays the same during a match. Friction is the share of its speed that a body loses in a second, as a rate.
 *
 * @param seed for the team's randomness; a match repeats only if the bot uses no other
 * @param podCount in each team
 * @param stepTicks the ticks from one call of {@link Team#play} to the next
 * @param cooldownTicks how long a pod that has shot or lost the ball can't take it
 * @param goalWidth of the opening in the middle of the walls at {@code -width / 2} and {@code width / 2}
 * @param moveForce on a pod that moves with a vector of length 1
 * @param carryFactor what is left of that force with the ball
 * @param shootSpeed what a shot with a vector of length 1 adds to the shooter's velocity
 */
public record GameInfo(
        long seed,
        int podCount,
        int ticksPerSecond,
        int stepTicks,
        int matchTicks,
        int cooldownTicks,
        float width,
        float height,
        float goalWidth,
        float podRadius,
        float podMass,
        float podFriction,
        float ballRadius,
        float ballMass,
        float ballFriction,
        float moveForce,
        float carryFactor,
        float shootSpeed) {}
