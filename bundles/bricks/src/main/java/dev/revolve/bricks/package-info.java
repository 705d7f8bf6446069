/** A brick-breaking game. */
@NullMarked
package dev.revolve.bricks;

import org.jspecify.annotations.NullMarked;
