/** Tests a module's scenes with JUnit, in the real runtime, headless and on simulated time. Start at {@link RevolveTest}. */
@NullMarked
package dev.revolve.testing;

import org.jspecify.annotations.NullMarked;
