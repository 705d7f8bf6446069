/** Offers a Java service to native scenes, as a table of C functions. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.api.hosttable;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
