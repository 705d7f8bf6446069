package dev.revolve.launcher;

import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.spi.Installation;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.StartupTask;
import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.felix.framework.Felix;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import picocli.CommandLine;

/** Configures Felix and starts the platform's bundles in it. */
final class EmbeddedFelix {
    /** A library for the shell bundle. Started, it would take over standard input with a console of its own. */
    private static final String GOGO_JLINE = "org.apache.felix.gogo.jline";

    private EmbeddedFelix() {}

    static Framework create(Installation installation, Path home) {
        System.setProperty(
                "org.lwjgl.librarypath", installation.root().resolve("natives").toString());
        // An extension bundle would run its activator at install, before any check.
        System.setProperty("felix.extensions.disable", "true");
        Map<String, String> config = new HashMap<>();
        config.put(Constants.FRAMEWORK_STORAGE, home.resolve("cache/felix").toString());
        config.put(Constants.FRAMEWORK_STORAGE_CLEAN, Constants.FRAMEWORK_STORAGE_CLEAN_ONFIRSTINIT);
        config.put(Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA, systemPackages(installation));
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

    /** LWJGL's jars are no bundles, and a copy inside a bundle would leak its libraries at each update. */
    private static String systemPackages(Installation installation) {
        Set<String> packages = new TreeSet<>();
        for (Path library : installation.libraries()) {
            if (library.getFileName().toString().startsWith("lwjgl")) {
                try (ZipFile jar = new ZipFile(library.toFile())) {
                    jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.startsWith("org/") && name.endsWith(".class"))
                            .forEach(name -> packages.add(name.substring(0, name.lastIndexOf('/'))));
                } catch (IOException e) {
                    throw UserException.cannot("read " + library, e);
                }
            }
        }
        return String.join(",", packages).replace('/', '.') + ",picocli;version=" + CommandLine.VERSION + ","
                + Launch.class.getPackageName() + ";version=1.0.0";
    }

    static void startPlatform(BundleContext context, Installation installation, BooleanSupplier exiting)
            throws BundleException, InvalidSyntaxException {
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : installation.platformBundles()) {
            bundles.add(context.installBundle("reference:" + jar.toUri()));
        }
        for (Bundle bundle : bundles) {
            if (!exiting.getAsBoolean() && !GOGO_JLINE.equals(bundle.getSymbolicName())) {
                bundle.start(Bundle.START_TRANSIENT);
            }
        }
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
