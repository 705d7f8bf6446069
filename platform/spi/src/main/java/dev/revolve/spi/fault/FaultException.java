package dev.revolve.spi.fault;

import dev.revolve.launcher.spi.UserException;
import org.jspecify.annotations.Nullable;

/** Carries a fault to whoever asked for the work that it ended. */
public class FaultException extends UserException {
    private final Fault fault;

    public FaultException(Fault fault) {
        this(fault, null);
    }

    public FaultException(Fault fault, @Nullable Throwable cause) {
        super(fault.message(), cause);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }

    /** See {@link Fault#withOutcome}. */
    public FaultException withOutcome(String outcome) {
        return new FaultException(fault.withOutcome(outcome), getCause());
    }
}
