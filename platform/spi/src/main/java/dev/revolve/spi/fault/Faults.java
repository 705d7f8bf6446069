package dev.revolve.spi.fault;

import dev.revolve.launcher.spi.Registration;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The faults of this run. Each is listed and logged, and shown to the user once. */
@ProviderType
public interface Faults {
    /** For a fault that nobody is waiting to hear of: it is printed as well. */
    void report(FaultException failure);

    /** For a fault that the caller throws on to a command, which prints it. Returns its argument. */
    FaultException record(FaultException failure);

    /** The latest faults, oldest first. */
    List<Fault> recent();

    /** The file that tells of this run's faults, for a player to send. It is there shortly after the first. */
    Path reportFile();

    /** Prints a line for whoever watches the terminal, and logs it. */
    void announce(String line);

    /** Sends what would be printed somewhere else, such as above a prompt. */
    Registration redirect(Consumer<String> printer);

    /** Tells a listener of each fault that is reported, for as long as this service runs. */
    void listen(Consumer<Fault> listener);

    /** Logs a line under a bundle's name. */
    void log(String bundle, String line);
}
