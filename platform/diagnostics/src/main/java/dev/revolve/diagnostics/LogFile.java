package dev.revolve.diagnostics;

import dev.revolve.launcher.spi.Launch;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LogEntry;
import org.osgi.service.log.LogListener;
import org.osgi.service.log.LogReaderService;

/** Writes the log service's entries to {@code logs/revolve.0.log} in the home, and rotates it. */
@Component(service = {})
public final class LogFile {
    private static final int FILE_BYTES = 4 << 20;
    private static final int FILES = 3;

    private final LogReaderService log;
    private final FileHandler file;
    private final LogListener listener = this::write;

    @Activate
    public LogFile(@Reference Launch launch, @Reference LogReaderService log) throws IOException {
        this.log = log;
        Path folder = Files.createDirectories(launch.settings().home().resolve("logs"));
        file = new FileHandler(folder.toString().replace("%", "%%") + "/revolve.%g.log", FILE_BYTES, FILES, true);
        file.setEncoding("UTF-8");
        file.setFormatter(new Formatter() {
            @Override
            public String format(LogRecord record) {
                return record.getMessage() + "\n";
            }
        });
        log.addLogListener(listener);
    }

    @Deactivate
    void close() {
        log.removeLogListener(listener);
        file.close();
    }

    private void write(LogEntry entry) {
        String logger = entry.getLoggerName();
        // Every start and stop of a bundle or a service is an entry too, and would bury the rest.
        if (!logger.startsWith("Events.Service") && !logger.startsWith("Events.Bundle")) {
            String trace = entry.getException() == null ? "" : "\n" + traceOf(entry.getException());
            String head = Instant.ofEpochMilli(entry.getTime()) + " " + entry.getLogLevel() + " " + logger + " ";
            file.publish(new LogRecord(Level.INFO, head + entry.getMessage() + trace));
        }
    }

    static String traceOf(Throwable failure) {
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString().stripTrailing();
    }
}
