/** The command-line options that the launcher, the tools and the shell share. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.launcher.options;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
