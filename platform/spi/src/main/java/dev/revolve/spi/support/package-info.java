/** Helpers that several of the platform's bundles share. The other packages hold only contracts. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.spi.support;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
