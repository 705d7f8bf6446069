/** What {@code revolve arena} does with the arena's bundle: matches, tournaments and their tables. */
@NullMarked
package dev.revolve.tools.arena;

import org.jspecify.annotations.NullMarked;
