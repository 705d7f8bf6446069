/** What outlasts a run: saves, and the options that bundles describe with Metatype. */
@Export
@Version("1.1.0")
@NullMarked
package dev.revolve.api.storage;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
