package dev.revolve.diagnostics.heap;

import dev.revolve.diagnostics.Blame;
import dev.revolve.diagnostics.heap.Census.Holding;
import dev.revolve.launcher.spi.ContentCode;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.stage.Stage;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Ends the bundle that fills the heap. While the heap has room, all it does is to read the heap's size now and then. */
@Component(service = {})
public final class HeapWatch {
    /** Shares of the heap's largest size. */
    private static final double LIMIT = 0.8;

    /** Below this, growth that is nobody's may pass by itself, as that of a scene that is closing. */
    private static final double DESPERATE = 0.9;

    private static final double ALERT = 0.4;
    private static final double FIRST_BASELINE = 0.5;
    private static final double LAST_BASELINE = 0.7;
    private static final double BASELINE_STEP = 0.1;

    /** A leak must have passed the limit by the time that the heap is collected to see. */
    private static final double MARGIN = 0.03;

    private static final long RESERVE_BYTES = 16 << 20;
    private static final long ROOMY_BYTES = 1 << 30;

    private static final Duration LONGEST_BEAT = Duration.ofMillis(200);
    private static final Duration SHORTEST_BEAT = Duration.ofMillis(20);
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** What each bundle held, by its id, when the heap was that full. */
    private record Baseline(double share, Map<Long, Long> bytes) {
        static final Baseline NONE = new Baseline(0, Map.of());
    }

    private final Bundle framework;
    private final ContentCode content;
    private final Blame blame;
    private final HeapGauge gauge = new HeapGauge();
    private final Set<Long> restarted = new HashSet<>();
    private Baseline baseline = Baseline.NONE;
    private double limit = LIMIT;
    private final Registration listening;
    private byte @Nullable [] reserve;
    private boolean paused;
    private volatile boolean contentLoaded;
    private volatile boolean closed;

    @Activate
    public HeapWatch(BundleContext context, @Reference ContentCode content, @Reference Faults faults) {
        framework = context.getBundle(Constants.SYSTEM_BUNDLE_ID);
        this.content = content;
        blame = new Blame(context, faults);
        listening = content.listen(new ContentCode.Listener() {
            @Override
            public void loading(Bundle bundle, String className, boolean unguarded) {
                contentLoaded = true;
            }
        });
        Threads.startLasting("revolve-heap-watch", this::watch);
    }

    private void watch() {
        while (!closed) {
            boolean alert = gauge.used() > ALERT;
            try {
                if (alert) {
                    check();
                }
                keepReserve();
            } catch (OutOfMemoryError e) {
                makeRoom();
                if (gauge.needed() > limit - BASELINE_STEP) {
                    relieve();
                }
            } finally {
                if (paused) {
                    paused = false;
                    content.resume();
                }
            }
            // The less room there is, the sooner it can be gone.
            long beat = (long) (LONGEST_BEAT.toNanos() * room() / ROOMY_BYTES);
            LockSupport.parkNanos(
                    Math.clamp(contentLoaded ? beat : Long.MAX_VALUE, SHORTEST_BEAT.toNanos(), LONGEST_BEAT.toNanos()));
        }
    }

    /** A fast leak fills the heap between two beats, and it takes memory to end it. */
    private void keepReserve() {
        if (reserve == null && contentLoaded && gauge.used() < LAST_BASELINE && room() < ROOMY_BYTES) {
            reserve = new byte[(int) Math.min(RESERVE_BYTES, gauge.capacity() / 16)];
        }
    }

    private double room() {
        return (1 - gauge.used()) * gauge.capacity();
    }

    private void makeRoom() {
        reserve = null;
        pause();
    }

    private void pause() {
        paused = true;
        content.pause();
    }

    @Deactivate
    void close() {
        closed = true;
        listening.close();
    }

    private void check() {
        double survived = gauge.survived();
        if (gauge.used() > limit + MARGIN && gauge.expected() > limit) {
            pause();
            if (gauge.live() > limit && gauge.needed() > limit) {
                relieve();
            }
        } else if (survived < baseline.share() - BASELINE_STEP) {
            baseline = Baseline.NONE;
            limit = LIMIT;
        } else if (survived > Math.max(FIRST_BASELINE, baseline.share() + BASELINE_STEP) && survived < LAST_BASELINE) {
            baseline = baselineAt(survived);
        }
    }

    private Baseline baselineAt(double share) {
        Map<Long, Long> bytes = new HashMap<>();
        census().forEach((bundle, holding) -> bytes.put(bundle.getBundleId(), holding.bytes()));
        return new Baseline(share, bytes);
    }

    private Map<Bundle, Holding> census() {
        Optional<Stage> stage = blame.service(Stage.class);
        return Census.take(
                framework,
                content,
                bundle -> stage.map(each -> each.instancesOf(bundle)).orElse(List.of()));
    }

    private void relieve() {
        double live = gauge.survived();
        makeRoom();
        Map<Bundle, Holding> now = census();
        Map<Bundle, Long> before = new HashMap<>();
        now.keySet().forEach(bundle -> before.put(bundle, baseline.bytes().getOrDefault(bundle.getBundleId(), 0L)));
        String full = "the Java heap is " + Math.round(live * 100) + "% full";
        String remedy = "or raise the limit of " + (gauge.capacity() >> 20) + " MiB with -Xmx in REVOLVE_JAVA_OPTIONS.";
        Bundle culprit = LeakFinder.find(now, before, (long) ((live - baseline.share()) * gauge.capacity()))
                .orElse(null);
        if (culprit == null && live > DESPERATE) {
            String cause = full + ", and no one bundle holds what was added";
            blame.faults().report(new FaultException(Fault.of("revolve", cause, "See what 'leaks' lists, " + remedy)));
        } else if (culprit != null) {
            String cause = full + ", and it keeps taking more memory";
            content.stopThreadsOf(culprit);
            blame.lay(
                    culprit,
                    new FaultException(Fault.of(culprit, cause, "Let go of what it no longer needs, " + remedy)));
            content.resume();
            reclaim(culprit, live);
        }
        // What could not be freed must not be laid to whoever plays next.
        double left = gauge.live();
        limit = Math.max(LIMIT, Math.min(left + MARGIN, 1 - 2 * MARGIN));
        if (culprit != null) {
            baseline = left > FIRST_BASELINE ? baselineAt(left) : Baseline.NONE;
        }
        if (left > limit) {
            LockSupport.parkNanos(PATIENCE.toNanos());
        }
    }

    /**
     * Static fields and services outlast a bundle's scenes, and go only with its classes. So it is loaded anew, and is left
     * stopped if it leaks again.
     */
    private void reclaim(Bundle culprit, double live) {
        within(() -> {
            blame.service(Stage.class).ifPresent(Stage::settle);
            blame.service(Deployer.class).ifPresent(Deployer::settle);
        });
        if (culprit.getState() != Bundle.ACTIVE || gauge.live() < live - 2 * BASELINE_STEP) {
            return;
        }
        boolean again = !restarted.add(culprit.getBundleId());
        // A refresh holds the whole framework while the bundle stops, so it is tried only once that has worked.
        if (within(() -> culprit.stop(Bundle.STOP_TRANSIENT)) && culprit.getState() == Bundle.RESOLVED) {
            within(() -> {
                CountDownLatch done = new CountDownLatch(1);
                framework.adapt(FrameworkWiring.class).refreshBundles(List.of(culprit), _ -> done.countDown());
                done.await();
                if (again) {
                    blame.faults().announce(Fault.nameOf(culprit) + " has filled the heap twice, so it stays stopped.");
                } else {
                    culprit.start(Bundle.START_TRANSIENT);
                }
            });
        }
    }

    private interface Step {
        void run() throws BundleException, InterruptedException;
    }

    /** Says whether the step ended in time. It may run the culprit's code, so it gets a thread of its own. */
    private boolean within(Step step) {
        return Threads.join(
                Threads.start("revolve-heap-relief", () -> {
                    try {
                        step.run();
                    } catch (BundleException | InterruptedException | RuntimeException e) {
                        blame.faults().log("revolve", "the heap's memory could not be taken back: " + e);
                    }
                }),
                PATIENCE);
    }
}
