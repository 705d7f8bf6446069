/** What the host half of an adapter is made of: the ways to a guest, and the scene that runs in one. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.spi.adapter;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
