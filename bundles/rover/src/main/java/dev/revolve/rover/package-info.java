/** A 3D level: drive over hills and collect crystals. */
@NullMarked
package dev.revolve.rover;

import org.jspecify.annotations.NullMarked;
