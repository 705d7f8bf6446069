/** libGDX's side of the drawing benchmarks. */
@NullMarked
package dev.revolve.benchmarks.libgdx;

import org.jspecify.annotations.NullMarked;
