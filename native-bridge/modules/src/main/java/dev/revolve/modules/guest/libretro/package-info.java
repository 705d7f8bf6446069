/** The guest half of the libretro adapter, and what the two halves say to each other. */
@NullMarked
package dev.revolve.modules.guest.libretro;

import org.jspecify.annotations.NullMarked;
