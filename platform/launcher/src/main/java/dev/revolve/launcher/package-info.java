/** The command line, and the Felix framework that it starts. */
@NullMarked
package dev.revolve.launcher;

import org.jspecify.annotations.NullMarked;
