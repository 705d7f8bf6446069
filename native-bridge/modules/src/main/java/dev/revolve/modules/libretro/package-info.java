/** The host half of the libretro adapter, which plays a core as a scene. */
@NullMarked
package dev.revolve.modules.libretro;

import org.jspecify.annotations.NullMarked;
