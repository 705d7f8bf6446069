package dev.revolve.deploy.felix;

import dev.revolve.launcher.spi.UserException;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;

/** Turns what went wrong in the pipeline into a fault to report. */
public final class Failures {
    private Failures() {}

    public static FaultException asFault(RuntimeException failure) {
        return failure instanceof FaultException known
                ? known
                : new FaultException(
                        Fault.of(
                                "dev.revolve.deploy",
                                UserException.describe(failure).replaceFirst("\\.$", ""),
                                "See the log in the home."),
                        failure);
    }
}
