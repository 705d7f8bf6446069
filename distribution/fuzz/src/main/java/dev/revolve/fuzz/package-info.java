/** This module is all tests. */
@NullMarked
package dev.revolve.fuzz;

import org.jspecify.annotations.NullMarked;
