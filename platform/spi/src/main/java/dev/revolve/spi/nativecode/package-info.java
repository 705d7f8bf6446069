/** What the tools, the pipeline and the loader all need to know of native libraries, without loading one. */
@Export
@Version("2.0.0")
@NullMarked
package dev.revolve.spi.nativecode;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
