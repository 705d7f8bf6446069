/** What the launcher offers the platform's bundles and tools. The system bundle exports it. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.launcher.spi;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
