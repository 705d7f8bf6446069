/** Native libraries for Java bundles that wrap them, in the platform's own process. Start at {@link dev.revolve.api.library.Libraries}. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.api.library;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
