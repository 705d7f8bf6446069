package dev.revolve.benchmarks.counter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicLong;

/** Answers each line of input with the frames so far, and the bytes that the thread that counts them has allocated. */
public final class FrameCounter {
    /** How far a scene moves in each frame. */
    public static final float PACE = System.getenv("STILL") == null ? 0.01f : 0;

    private final AtomicLong frames = new AtomicLong();
    private long drawer = Thread.currentThread().threadId();

    public FrameCounter() {
        Thread.ofPlatform()
                .daemon()
                .start(() -> new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .forEach(_ -> System.out.println("counters " + frames.get() + " "
                                + ((com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean())
                                        .getThreadAllocatedBytes(drawer))));
    }

    public void count() {
        drawer = Thread.currentThread().threadId();
        frames.lazySet(frames.getPlain() + 1);
    }
}
