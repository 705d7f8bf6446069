/** The host half of libretro cores. */
@NullMarked
package dev.revolve.libretro;

import org.jspecify.annotations.NullMarked;
