/** The native ABI, one type to a header. The build makes the C declarations, Rust's {@code sys} and the Java layouts from
 * these. Libraries rely on the order of fields, functions and constants, so add only at the ends. */
@NullMarked
package dev.revolve.abi.description;

import org.jspecify.annotations.NullMarked;
