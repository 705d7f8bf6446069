package dev.revolve.launcher.spi;

import org.osgi.annotation.versioning.ConsumerType;

/** A service that the launcher runs once all platform bundles are up, before the first scene is chosen. */
@ConsumerType
public interface StartupTask {
    void runAtStartup();
}
