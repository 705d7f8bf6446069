package dev.revolve.tools.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.launcher.spi.UserException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Runs compilers and build tools. */
public final class Programs {
    private Programs() {}

    /** Returns what the program printed, or throws it if the program failed. */
    public static String run(Path folder, List<String> command) {
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toAbsolutePath().toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new UserException(
                    "Can't run " + command.getFirst() + ". Install it; 'revolve doctor' lists what there is.", e);
        }
        try (InputStream printed = process.getInputStream()) {
            process.getOutputStream().close();
            String output = new String(printed.readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new FailedException(output);
            }
            return output;
        } catch (IOException | InterruptedException e) {
            process.destroy();
            throw new UserException(command.getFirst() + " was interrupted.", e);
        }
    }

    /** Its message is the program's output. */
    static final class FailedException extends UserException {
        FailedException(String output) {
            super(output);
        }
    }
}
