/** Which bundle offers which scene. */
@NullMarked
package dev.revolve.scenes.catalog;

import org.jspecify.annotations.NullMarked;
