package dev.revolve.deploy.transaction;

import dev.revolve.deploy.felix.BundleStarter;
import dev.revolve.deploy.felix.InstalledBundles;
import dev.revolve.deploy.felix.Lifecycle;
import dev.revolve.deploy.felix.ServiceLookup;
import dev.revolve.spi.fault.Faults;

/** What an {@link Installer} works with. */
public record Framework(
        InstalledBundles bundles, Lifecycle lifecycle, BundleStarter starter, ServiceLookup services, Faults faults) {}
