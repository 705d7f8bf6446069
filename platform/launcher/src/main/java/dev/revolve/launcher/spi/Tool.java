package dev.revolve.launcher.spi;

import java.util.concurrent.Callable;
import org.osgi.annotation.versioning.ConsumerType;

/** A subcommand of {@code revolve}: a picocli command, found by {@link java.util.ServiceLoader}. */
@ConsumerType
public interface Tool extends Callable<Integer> {}
