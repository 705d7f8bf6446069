/** What the audio bundle offers the scene manager and the shell. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.spi.audio;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
