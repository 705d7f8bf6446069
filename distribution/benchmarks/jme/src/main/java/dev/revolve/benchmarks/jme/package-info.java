/** jMonkeyEngine's side of the benchmarks, on its own LWJGL. */
@NullMarked
package dev.revolve.benchmarks.jme;

import org.jspecify.annotations.NullMarked;
