/** Decoding of images and fonts. Safe on any thread. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.spi.media;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
