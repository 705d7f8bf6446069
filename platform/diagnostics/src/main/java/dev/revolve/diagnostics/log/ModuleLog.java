package dev.revolve.diagnostics.log;

import dev.revolve.launcher.spi.ContentCode;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.fault.Fault;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.osgi.framework.Bundle;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LoggerFactory;

/** Logs what modules log and print, each under its bundle's name and within its rate. */
@Component(immediate = true, service = ModuleLog.class)
public final class ModuleLog {
    private static final int BURST_LINES = 5000;
    private static final int LINES_PER_SECOND = 200;

    /** A longer line counts as several. */
    private static final int LINE_LENGTH = 200;

    private static final int LONGEST_ENTRY = 16_384;
    private static final Duration SHUT = Duration.ofSeconds(1);

    private final LoggerFactory loggers;
    private final RateLimit limit =
            new RateLimit(BURST_LINES, LINES_PER_SECOND, System::nanoTime, ModuleLog::afterAWhile, this::tellDropped);
    private final Map<String, ByteArrayOutputStream> unfinishedLines = new ConcurrentHashMap<>();
    private final Registration listening;

    @Activate
    public ModuleLog(@Reference LoggerFactory loggers, @Reference ContentCode content) {
        this.loggers = loggers;
        listening = content.listen(new ContentCode.Listener() {
            @Override
            public boolean printing(Bundle bundle, byte[] bytes, int offset, int length) {
                return print(Fault.nameOf(bundle), bytes, offset, length);
            }
        });
    }

    @Deactivate
    void close() {
        listening.close();
    }

    /** Runs a task when a bucket that has just run dry should open again. */
    public static void afterAWhile(Runnable task) {
        Threads.start("revolve-rate", () -> {
            LockSupport.parkNanos(SHUT.toNanos());
            task.run();
        });
    }

    public void log(String bundle, String text) {
        String entry = shorten(text);
        if (admit(bundle, entry)) {
            write(bundle, entry);
        }
    }

    boolean admit(String bundle, String entry) {
        return limit.admit(bundle, 1 + entry.length() / LINE_LENGTH);
    }

    static String shorten(String text) {
        return text.length() <= LONGEST_ENTRY
                ? text
                : text.substring(0, LONGEST_ENTRY) + " (and " + (text.length() - LONGEST_ENTRY) + " more characters)";
    }

    /** The terminal gets part of a line at once, and the log when it is whole. */
    private boolean print(String bundle, byte[] bytes, int offset, int length) {
        ByteArrayOutputStream line = unfinishedLines.computeIfAbsent(bundle, _ -> new ByteArrayOutputStream());
        synchronized (line) {
            int cost = (line.size() % LINE_LENGTH + length) / LINE_LENGTH;
            for (int i = offset; i < offset + length; i++) {
                cost += bytes[i] == '\n' ? 1 : 0;
            }
            if (!limit.admit(bundle, Math.min(cost, BURST_LINES))) {
                line.reset();
                return false;
            }
            for (int i = offset; i < offset + length; i++) {
                line.write(bytes[i]);
                if (bytes[i] == '\n' || line.size() == LONGEST_ENTRY) {
                    write(bundle, line.toString(System.out.charset()).stripTrailing());
                    line.reset();
                }
            }
            return true;
        }
    }

    private void tellDropped(String bundle, long count) {
        write(
                bundle,
                count + " lines were dropped, since a bundle may log and print " + LINES_PER_SECOND + " a second.");
    }

    /** Whatever the rate. */
    public void write(String bundle, String line) {
        loggers.getLogger("module").info("{}: {}", bundle, line);
    }
}
