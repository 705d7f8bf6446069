/** Saves, and the options that bundles describe. */
@NullMarked
package dev.revolve.storage;

import org.jspecify.annotations.NullMarked;
