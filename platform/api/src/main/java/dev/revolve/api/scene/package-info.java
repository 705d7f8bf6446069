/** Scenes: the menus, levels and config screens that bundles offer. */
@Export
@Version("1.1.0")
@NullMarked
package dev.revolve.api.scene;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
