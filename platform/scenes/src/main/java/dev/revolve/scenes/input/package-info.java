/** The player's input and bindings, as scenes see them. */
@NullMarked
package dev.revolve.scenes.input;

import org.jspecify.annotations.NullMarked;
