/** The player's data: saves, options, settings and shared values, and their part in a deploy. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.spi.data;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
