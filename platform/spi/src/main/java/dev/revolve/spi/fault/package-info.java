/** How the platform's bundles tell of what went wrong. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.spi.fault;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
