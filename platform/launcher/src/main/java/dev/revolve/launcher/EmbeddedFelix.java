package dev.revolve.launcher;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.StartupTask;
import dev.revolve.launcher.spi.Threads;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/** Configures Felix and starts the platform's bundles in it. */
final class EmbeddedFelix {
    /** A library for the shell bundle. Started, it would take over standard input with a console of its own. */
    private static final String GOGO_JLINE = "org.apache.felix.gogo.jline";

    private static final String WINDOW = "dev.revolve.context";

    /** These start in this order and before the others: the window needs those ahead of it, and the first frame those behind. */
    private static final List<String> EARLY = List.of(
            "org.apache.felix.log",
            "org.apache.felix.configadmin",
            "org.apache.felix.scr",
            WINDOW,
            "dev.revolve.diagnostics",
            "dev.revolve.media",
            "dev.revolve.render",
            "dev.revolve.opengl");

    private EmbeddedFelix() {}

    /** Begins to load the native libraries that the start script's options name, so that the window need not wait for them. */
    static void preload(Installation installation) {
        System.setProperty(
                "org.lwjgl.librarypath", installation.root().resolve("natives").toString());
        Threads.start("revolve-preload", () -> {
            try {
                for (String name : System.getProperty("revolve.preload", "").split(",", -1)) {
                    Class.forName(name);
                }
            } catch (ClassNotFoundException | LinkageError e) {
                // The bundle that needs the class meets the same failure, and reports it.
            }
        });
    }

    static Framework create(Installation installation, Path home) {
        // An extension bundle would run its activator at install, before any check.
        System.setProperty("felix.extensions.disable", "true");
        Map<String, String> config = new HashMap<>();
        config.put(Constants.FRAMEWORK_STORAGE, home.resolve("cache/felix").toString());
        config.put(Constants.FRAMEWORK_STORAGE_CLEAN, Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT);
        // LWJGL's jars are no bundles, and a copy inside a bundle would leak its libraries at each update.
        config.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, installation.classPathPackages());
        config.put("felix.resolver.parallelism", "1");
        config.put("felix.native.processor.alias.aarch64", "arm64");
        // Failures reach the user as faults, in plain words, and the log file through the log service.
        config.put("felix.log.level", "0");
        config.put("felix.cm.loglevel", "0");
        config.put("felix.cm.dir", home.resolve("config").toString());
        config.put("org.osgi.service.log.admin.loglevel", "INFO");
        // The log file is the history. Entries in memory would pin each old bundle whose exception they hold.
        config.put("org.apache.felix.log.maxSize", "0");
        config.put("ds.loglevel", "warn");
        // The JVM adds references to its internals to some classes, such as the flight recorder's events.
        config.put(Constants.FRAMEWORK_BOOTDELEGATION, "jdk.*,sun.*");
        config.put("felix.bootdelegation.implicit", "false");
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("(felix|ds|org\\.osgi|org\\.apache\\.felix)\\..*"))
                .forEach(name -> config.put(name, System.getProperty(name)));
        return new Felix(config, new LiveContent.Connector());
    }

    static void startPlatform(BundleContext context, Installation installation, BooleanSupplier exiting)
            throws BundleException, InvalidSyntaxException {
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : installation.platformBundles()) {
            bundles.add(context.installBundle("reference:" + jar.toUri()));
        }
        context.getBundle().adapt(FrameworkWiring.class).resolveBundles(bundles);
        bundles.removeIf(bundle -> GOGO_JLINE.equals(bundle.getSymbolicName()));
        bundles.sort(Comparator.comparingInt(
                bundle -> Math.floorMod(EARLY.indexOf(bundle.getSymbolicName()), EARLY.size() + 1)));
        List<Future<Bundle>> starts = new ArrayList<>();
        for (Bundle bundle : bundles) {
            FutureTask<Bundle> start = new FutureTask<>(() -> {
                if (!exiting.getAsBoolean()) {
                    bundle.start(Bundle.START_TRANSIENT);
                }
                return bundle;
            });
            starts.add(start);
            // The window opens while the other bundles start.
            if (WINDOW.equals(bundle.getSymbolicName())) {
                Threads.start("revolve-start-window", start);
            } else {
                start.run();
            }
        }
        starts.forEach(Threads::await);
        for (ServiceReference<StartupTask> task : context.getServiceReferences(StartupTask.class, null)) {
            if (!exiting.getAsBoolean()) {
                requireNonNull(context.getService(task), "a start-up task failed; see logs/ in the home")
                        .runAtStartup();
            }
        }
    }

    static void stop(Framework framework) {
        try {
            framework.stop();
            framework.waitForStop(0);
        } catch (BundleException | InterruptedException e) {
            System.err.println("revolve: Felix did not stop cleanly: " + e);
        }
    }
}
