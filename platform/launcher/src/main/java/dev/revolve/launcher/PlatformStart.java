package dev.revolve.launcher;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.Threads;
import dev.revolve.launcher.spi.UserException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.FrameworkWiring;

/** Starts the platform's bundles: first what the first frame needs, and then the rest. */
final class PlatformStart {
    /** A library for the shell bundle. Started, it would take over standard input with a console of its own. */
    private static final String GOGO_JLINE = "org.apache.felix.gogo.jline";

    private static final String WINDOW = "dev.revolve.context";

    /** These start in this order and before the others: the window needs those ahead of it, and the device those behind. */
    private static final List<String> FIRST = List.of(
            "org.apache.felix.log",
            "org.apache.felix.configadmin",
            "org.apache.felix.scr",
            WINDOW,
            "dev.revolve.diagnostics",
            "dev.revolve.media",
            "dev.revolve.render",
            "dev.revolve.opengl");

    private static final Set<String> AFTER_FIRST_FRAME = Set.of(
            "org.apache.felix.gogo.runtime",
            "org.apache.felix.gogo.command",
            "org.apache.felix.metatype",
            "org.jline",
            "dev.revolve.shell",
            "dev.revolve.repositories",
            "dev.revolve.remote");

    private final BundleContext context;
    private final Launch launch;
    private final Queue<Bundle> rest = new ArrayDeque<>();

    PlatformStart(BundleContext context, Launch launch) {
        this.context = context;
        this.launch = launch;
    }

    void startFirst() throws BundleException {
        List<Path> jars = new ArrayList<>(launch.installation().platformBundles());
        if (launch.settings().access().ssh() != null) {
            jars.addAll(launch.installation().remoteBundles());
        }
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : jars) {
            Bundle bundle = context.installBundle("reference:" + jar.toUri());
            if (AFTER_FIRST_FRAME.contains(bundle.getSymbolicName())) {
                rest.add(bundle);
            } else if (!GOGO_JLINE.equals(bundle.getSymbolicName())) {
                bundles.add(bundle);
            }
        }
        context.getBundle().adapt(FrameworkWiring.class).resolveBundles(bundles);
        bundles.sort(Comparator.comparingInt(
                bundle -> Math.floorMod(FIRST.indexOf(bundle.getSymbolicName()), FIRST.size() + 1)));
        List<Future<Bundle>> background = new ArrayList<>();
        for (Bundle bundle : bundles) {
            if (WINDOW.equals(bundle.getSymbolicName())) {
                // The window opens while the other bundles start.
                FutureTask<Bundle> opening = new FutureTask<>(() -> start(bundle), bundle);
                background.add(opening);
                Threads.start("revolve-start-window", opening);
            } else {
                start(bundle);
            }
        }
        background.forEach(Threads::await);
    }

    /** A second call does nothing. */
    void startRest() {
        for (Bundle bundle = rest.poll(); bundle != null; bundle = rest.poll()) {
            start(bundle);
        }
    }

    private void start(Bundle bundle) {
        try {
            if (!launch.exiting()) {
                bundle.start(Bundle.START_TRANSIENT);
            }
        } catch (BundleException e) {
            throw new UserException(
                    bundle.getSymbolicName() + " does not start (" + e.getMessage()
                            + "). Unpack the installation again.",
                    e);
        }
    }
}
