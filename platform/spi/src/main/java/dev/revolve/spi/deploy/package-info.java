/** The redeploy pipeline, as the shell and the tools see it. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.spi.deploy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
