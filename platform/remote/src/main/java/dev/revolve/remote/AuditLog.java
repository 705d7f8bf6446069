package dev.revolve.remote;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.fault.Faults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** Who did what, in files of its own, so that a talkative module can't push it out of the log. */
final class AuditLog implements Registration {
    private static final int FILE_BYTES = 4 << 20;
    private static final int FILES = 5;
    private static final int LONGEST_LINE = 2000;

    private final FileHandler file;
    private final Faults faults;

    AuditLog(Path home, Faults faults) throws IOException {
        this.faults = faults;
        Path folder = Files.createDirectories(home.resolve("logs"));
        file = new FileHandler(folder.toString().replace("%", "%%") + "/audit.%g.log", FILE_BYTES, FILES, true);
        file.setEncoding("UTF-8");
        file.setFormatter(new Formatter() {
            @Override
            public String format(LogRecord record) {
                return record.getInstant() + " " + record.getMessage() + "\n";
            }
        });
    }

    void write(String who, String what) {
        String line = oneLine(who + ": " + what);
        file.publish(new LogRecord(Level.INFO, line));
        faults.log("ssh", line);
    }

    /** For what anybody on the network can cause, which must not push out what keys have done. */
    void note(String what) {
        faults.log("ssh", oneLine(what));
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_LINE)).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
    }

    @Override
    public void close() {
        file.close();
    }
}
