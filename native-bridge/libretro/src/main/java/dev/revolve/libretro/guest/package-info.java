/** The guest half of libretro cores. It uses nothing but the JDK and the guest SPI. */
@NullMarked
package dev.revolve.libretro.guest;

import org.jspecify.annotations.NullMarked;
