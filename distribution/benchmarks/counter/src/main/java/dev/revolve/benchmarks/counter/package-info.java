/** What the peers' sides of the benchmarks share. */
@NullMarked
package dev.revolve.benchmarks.counter;

import org.jspecify.annotations.NullMarked;
