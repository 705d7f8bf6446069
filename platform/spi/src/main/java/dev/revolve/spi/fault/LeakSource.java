package dev.revolve.spi.fault;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that knows one kind of leak. It is asked after a garbage collection. */
@ConsumerType
public interface LeakSource {
    List<Leak> leaks();
}
