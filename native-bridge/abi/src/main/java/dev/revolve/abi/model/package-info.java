/** The words in which the ABI is described, and the rules by which a Java type becomes a C one. */
@NullMarked
package dev.revolve.abi.model;

import org.jspecify.annotations.NullMarked;
