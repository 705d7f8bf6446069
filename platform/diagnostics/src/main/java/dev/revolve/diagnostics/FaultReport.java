package dev.revolve.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.revolve.diagnostics.log.LogFile;
import dev.revolve.launcher.spi.GameControl;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.RetainedKey;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.nativecode.NativeTarget;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;

/**
 * The one file that a run with faults leaves in {@code reports/}, for a player to send. It is written anew after each
 * fault, off the thread that met it.
 */
final class FaultReport {
    private static final RetainedKey<Path> FILE = RetainedKey.of(FaultReport.class, "file");
    private static final int REPORTS_KEPT = 10;
    private static final int LOG_LINES = 200;
    private static final int LONGEST_LINE = 1000;
    private static final long DELAY_MILLIS = 100;
    private static final Duration PATIENCE = Duration.ofMillis(500);

    private final BundleContext system;
    private final Launch launch;
    private final Supplier<List<Fault>> faults;
    private final Path file;
    private final AtomicBoolean due = new AtomicBoolean();
    private volatile String machine = "";
    private volatile String crash = "";
    private boolean complained;

    FaultReport(BundleContext context, Launch launch, Supplier<List<Fault>> faults) {
        system = context.getBundle(Constants.SYSTEM_BUNDLE_ID).getBundleContext();
        this.launch = launch;
        this.faults = faults;
        Path fresh = launch.settings().home().resolve("reports/fault-" + System.currentTimeMillis() + ".txt");
        file = launch.retained().get(FILE, () -> fresh);
    }

    Path file() {
        return file;
    }

    /** If the last run died, what is known of that becomes part of this report. */
    void addLastDeath(String account) {
        crash = account;
        if (!account.isEmpty()) {
            request();
        }
    }

    /** The delay lets the log catch up, and a burst of faults be written once. */
    void request() {
        if (due.compareAndSet(false, true)) {
            Threads.start("revolve-report", () -> {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(DELAY_MILLIS));
                flush();
            });
        }
    }

    synchronized void flush() {
        if (!due.getAndSet(false)) {
            return;
        }
        try {
            Path folder = Files.createDirectories(requireNonNull(file.getParent()));
            Folders.replace(file, withoutUser(compose()).getBytes(UTF_8));
            try (Stream<Path> reports = Files.list(folder)) {
                reports.filter(each -> each.getFileName().toString().matches("fault-\\d+\\.txt"))
                        .sorted(Comparator.reverseOrder())
                        .skip(REPORTS_KEPT)
                        .forEach(Folders::delete);
            }
        } catch (IOException e) {
            if (!complained) {
                complained = true;
                System.err.println(
                        UserException.cannot("write the report of the fault", e).getMessage());
            }
        }
    }

    private String compose() throws IOException {
        // The main thread may be what is stuck.
        Threads.join(Threads.start("revolve-report-machine", this::describeMachine), PATIENCE);
        StringBuilder text = new StringBuilder(
                "Fault report of " + launch.installation().profile().describe() + "\n");
        text.append("Time: ")
                .append(Instant.now())
                .append("\nSystem: ")
                .append(NativeTarget.current())
                .append(", ")
                .append(System.getProperty("os.name"))
                .append(' ')
                .append(System.getProperty("os.version"))
                .append("\nJava: ")
                .append(Runtime.version())
                .append('\n')
                .append(machine);
        section(text, "Faults", faults.get().stream().map(Fault::message).collect(joining("\n")));
        section(text, "The last run crashed", crash);
        launch.failure().ifPresent(fatal -> section(text, "The game ended on this failure", LogFile.traceOf(fatal)));
        section(
                text,
                "Bundles",
                Arrays.stream(system.getBundles())
                        .map(bundle -> Fault.nameOf(bundle) + " " + bundle.getVersion()
                                + (bundle.getState() == Bundle.ACTIVE ? "" : " (not running)"))
                        .collect(joining("\n")));
        List<String> log = new ArrayList<>();
        for (int generation = 0; generation < 2 && log.size() < LOG_LINES; generation++) {
            Path part = launch.settings().home().resolve("logs/revolve." + generation + ".log");
            if (Files.exists(part)) {
                log.addAll(
                        0, new String(Files.readAllBytes(part), UTF_8).lines().toList());
            }
        }
        section(
                text,
                "The end of the log",
                String.join(
                        "\n",
                        log.stream()
                                .skip(Math.max(0, log.size() - LOG_LINES))
                                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                                .toList()));
        return text.toString();
    }

    private void describeMachine() {
        ServiceReference<GameControl> reference = system.getServiceReference(GameControl.class);
        GameControl control = reference == null ? null : system.getService(reference);
        if (control != null) {
            try {
                machine = control.describeMachine().entrySet().stream()
                        .map(row -> row.getKey() + ": " + row.getValue() + "\n")
                        .collect(joining());
            } catch (RuntimeException e) {
                machine = "Graphics: " + UserException.describe(e) + "\n";
            } finally {
                system.ungetService(reference);
            }
        }
    }

    private static void section(StringBuilder text, String title, String body) {
        if (!body.isEmpty()) {
            text.append("\n== ")
                    .append(title)
                    .append(" ==\n")
                    .append(body.stripTrailing())
                    .append('\n');
        }
    }

    /** The user's folder is usually the user's name. */
    private static String withoutUser(String text) {
        String result = text;
        for (String folder : List.of(System.getProperty("user.home"), Objects.toString(System.getenv("HOME"), ""))) {
            if (folder.length() > 1) {
                result = result.replace(folder + File.separator, "~" + File.separator)
                        .replace(Path.of(folder).toUri().getRawPath(), "/~/");
            }
        }
        return result;
    }
}
