package dev.revolve.deploy.transaction;

import static java.util.stream.Collectors.joining;

import dev.revolve.spi.fault.Fault;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.osgi.framework.Bundle;

/** Times the steps of a deploy, for the debug overlay and for the flight recorder. On the pipeline's thread. */
public final class Stopwatch {
    private final Map<String, Duration> laps = new LinkedHashMap<>();
    private volatile Map<String, Duration> last = Map.of();
    private long lapStart;

    @Name("dev.revolve.Deploy")
    @Label("Deploy")
    @Category("Revolve")
    @StackTrace(false)
    static final class DeployEvent extends Event {
        String bundles = "";

        @Timespan
        long stage;

        @Timespan
        long install;

        @Timespan
        long start;

        @Timespan
        long handOver;

        static void emit(String bundles, Map<String, Duration> laps) {
            DeployEvent event = new DeployEvent();
            event.bundles = bundles;
            event.stage = laps.getOrDefault("stage", Duration.ZERO).toNanos();
            event.install = laps.getOrDefault("install", Duration.ZERO).toNanos();
            event.start = laps.getOrDefault("start", Duration.ZERO).toNanos();
            event.handOver = laps.getOrDefault("hand-over", Duration.ZERO).toNanos();
            event.commit();
        }
    }

    public void start() {
        laps.clear();
        lapStart = System.nanoTime();
    }

    public void lap(String step) {
        long now = System.nanoTime();
        laps.merge(step, Duration.ofNanos(now - lapStart), Duration::plus);
        lapStart = now;
    }

    public void finish(Collection<Bundle> bundles) {
        lap("hand-over");
        last = new LinkedHashMap<>(laps);
        // Loading an event class starts the recorder's machinery, which takes longer than a deploy.
        if (FlightRecorder.isInitialized()) {
            DeployEvent.emit(bundles.stream().map(Fault::nameOf).collect(joining(", ")), laps);
        }
    }

    /** On any thread. */
    public Map<String, Duration> last() {
        return last;
    }
}
