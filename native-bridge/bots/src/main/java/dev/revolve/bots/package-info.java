/** Finds the arena's bots, and is the host half of the native ones. */
@NullMarked
package dev.revolve.bots;

import org.jspecify.annotations.NullMarked;
