/** A ball game for two teams of plug-in bots. */
@NullMarked
package dev.revolve.arena;

import org.jspecify.annotations.NullMarked;
