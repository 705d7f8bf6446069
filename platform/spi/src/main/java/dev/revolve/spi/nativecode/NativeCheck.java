package dev.revolve.spi.nativecode;

import dev.revolve.spi.fault.FaultException;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.framework.Bundle;

/** A service that tries out the native code of a new version, before it takes the old one's place. */
@ConsumerType
public interface NativeCheck {
    /** Throws {@link FaultException} to refuse the bundle, which is resolved and has a library for this machine. */
    void verify(Bundle bundle);
}
