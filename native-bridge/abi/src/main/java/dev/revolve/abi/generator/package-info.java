/** Writes the Java, C and Rust forms of a description: for the build, and for {@code revolve header}. */
@NullMarked
package dev.revolve.abi.generator;

import org.jspecify.annotations.NullMarked;
