package dev.revolve.spi.support;

import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.nativecode.NativeTarget;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import org.osgi.framework.Bundle;

/** Reads native libraries out of bundles. */
public final class BundledLibraries {
    private BundledLibraries() {}

    /** The bytes of an entry that is a whole library for this machine. Throws {@link FaultException} if it is not. */
    public static byte[] readLoadable(Bundle bundle, String entry) {
        URL url = bundle.getEntry(entry);
        if (url == null) {
            throw new FaultException(
                    Fault.of(bundle, "its library " + entry + " is missing from the jar", "Pack it again."));
        }
        try (InputStream in = url.openStream()) {
            byte[] library = in.readAllBytes();
            LibraryHeader.checkLoadable(library);
            return library;
        } catch (IOException | LibraryHeader.BadLibraryException e) {
            throw new FaultException(Fault.of(
                    bundle,
                    "its library " + entry + " " + (e instanceof IOException ? "can't be read: " : "") + e.getMessage(),
                    "Build the library for " + NativeTarget.current() + " and pack it again."));
        }
    }
}
