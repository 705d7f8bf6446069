package dev.revolve.scenes.lifecycle;

import dev.revolve.spi.fault.FaultException;
import org.jspecify.annotations.Nullable;

/**
 * An instance at one moment, as any thread may read it.
 *
 * @param failure its first fault; later ones are only its consequences
 * @param shown whether it has been on the stack
 * @param discarded whether its picture is no longer needed
 */
public record Status(Phase phase, @Nullable FaultException failure, boolean shown, boolean discarded) {}
