/** Finishes the SDK's image, and makes games of it. */
@NullMarked
package dev.revolve.tools.ship;

import org.jspecify.annotations.NullMarked;
