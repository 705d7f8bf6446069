package dev.revolve.scenes.host;

import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Tick;
import dev.revolve.scenes.lifecycle.SceneInstance;

/** Turns the time between a scene's frames into fixed steps. */
final class StepClock implements Frame {
    private static final long STEP_NANOS = SceneInstance.STEP_NANOS;

    /** After a longer gap the game slows down rather than racing to catch up. */
    private static final long LONGEST_FRAME = 8 * STEP_NANOS;

    /** A frame this close to one step is one step, or timer jitter would make some frames 0 steps and some 2. */
    private static final long JITTER = STEP_NANOS / 50;

    private long ticks;
    private long owed;
    private long elapsed;

    void advance(long nanos) {
        elapsed = Math.abs(nanos - STEP_NANOS) <= JITTER ? STEP_NANOS : Math.min(nanos, LONGEST_FRAME);
        owed += elapsed;
    }

    boolean stepIsDue() {
        return owed >= STEP_NANOS;
    }

    void endStep() {
        owed -= STEP_NANOS;
        ticks++;
    }

    void dropDueSteps() {
        owed %= STEP_NANOS;
    }

    long ticks() {
        return ticks;
    }

    void continueFrom(long earlierTicks) {
        ticks = earlierTicks;
    }

    @Override
    public float elapsed() {
        return elapsed / 1e9f;
    }

    @Override
    public double time() {
        return (ticks + (double) alpha()) / Tick.RATE;
    }

    @Override
    public float alpha() {
        return (float) owed / STEP_NANOS;
    }
}
