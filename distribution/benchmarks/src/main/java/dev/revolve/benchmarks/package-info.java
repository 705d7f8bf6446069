/** Times Revolve beside its peers. docs/performance.md describes the method. */
@NullMarked
package dev.revolve.benchmarks;

import org.jspecify.annotations.NullMarked;
