package dev.revolve.diagnostics.log;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A token bucket for each bundle. One that has run dry stays shut for a while, and what it refused is told once. */
public final class RateLimit {
    private final double burst;
    private final double perNano;
    private final LongSupplier nanoClock;
    private final Consumer<Runnable> later;
    private final BiConsumer<String, Long> onDropped;
    private final Map<String, Bucket> buckets = new HashMap<>();

    private static final class Bucket {
        double tokens;
        long filledAt;
        long dropped;
    }

    /**
     * Each bucket starts full.
     *
     * @param later runs the task that opens a bucket again
     * @param onDropped hears then of the bundle, and of how many things were refused
     */
    public RateLimit(
            int burst,
            double perSecond,
            LongSupplier nanoClock,
            Consumer<Runnable> later,
            BiConsumer<String, Long> onDropped) {
        this.burst = burst;
        perNano = perSecond / Duration.ofSeconds(1).toNanos();
        this.nanoClock = nanoClock;
        this.later = later;
        this.onDropped = onDropped;
    }

    public synchronized boolean admit(String bundle, int cost) {
        long now = nanoClock.getAsLong();
        Bucket bucket = buckets.get(bundle);
        if (bucket == null) {
            bucket = new Bucket();
            bucket.tokens = burst;
            buckets.put(bundle, bucket);
        } else {
            bucket.tokens = Math.min(burst, bucket.tokens + (now - bucket.filledAt) * perNano);
        }
        bucket.filledAt = now;
        if (bucket.dropped == 0 && bucket.tokens >= cost) {
            bucket.tokens -= cost;
            return true;
        }
        if (bucket.dropped++ == 0) {
            Bucket shut = bucket;
            later.accept(() -> onDropped.accept(bundle, reopen(shut)));
        }
        return false;
    }

    private synchronized long reopen(Bucket bucket) {
        long dropped = bucket.dropped;
        bucket.dropped = 0;
        return dropped;
    }
}
