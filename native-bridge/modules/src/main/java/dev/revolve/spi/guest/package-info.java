/** What the guest half of an adapter is made of. It runs on a scene's thread or in a child JVM, so it uses nothing but the JDK. */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.spi.guest;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
