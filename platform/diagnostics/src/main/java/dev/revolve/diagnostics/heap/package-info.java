/** Finds the bundle that fills the Java heap, while there is still room to end it. */
@NullMarked
package dev.revolve.diagnostics.heap;

import org.jspecify.annotations.NullMarked;
